package dev.precedent.brief;

import dev.precedent.common.Excerpt;
import dev.precedent.customer.Customer;
import dev.precedent.memory.Memory;
import dev.precedent.memory.Remembered;
import dev.precedent.text.Line;
import dev.precedent.ticket.Citation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Builds a line of the brief from memories, citing each. */
final class LineWriter {
    private static final int ITEM = 200;

    private final BriefLine.Part part;
    private final Customer customer;
    private final Set<Memory.Source> sources = new LinkedHashSet<>();
    private final List<String> memories = new ArrayList<>();
    private Line line;
    private String separator = " ";

    LineWriter(BriefLine.Part part, String label, Customer customer) {
        this.part = part;
        this.customer = customer;
        this.line = Line.start().strong(label + ":");
    }

    /** Starts the next item. */
    LineWriter item(String text) {
        line = line.text(separator + text);
        separator = "; ";
        return this;
    }

    LineWriter text(String text) {
        line = line.text(text);
        return this;
    }

    /** An item of the memory's own words, less the customer's name where that opens them. */
    LineWriter memory(Remembered found, String detail) {
        return item(words(found)).cite(found, detail);
    }

    String words(Remembered found) {
        String text = found.memory().text();
        for (String name : List.of(customer.party().name(), customer.name())) {
            text = found.memory().type() == Memory.Type.FACT && text.startsWith(name + " ")
                    ? text.substring(name.length() + 1)
                    : text;
            text = text.replace("Decided for " + name + ": ", "").replace(", writing to " + name + ",", "");
        }
        return Excerpt.of(text.replaceFirst("\\.$", ""), ITEM);
    }

    LineWriter cite(Remembered found, String detail) {
        memories.add(found.memory().id());
        boolean byModel = found.memory().source().origin() == Memory.Source.Origin.MODEL
                && found.history().lastCorrection().isEmpty();
        cite(
                found.memory().source(),
                byModel ? "read by the language model" + (detail.isEmpty() ? "" : ", " + detail) : detail);
        found.history().annotations(false).stream()
                .reduce((earlier, later) -> later)
                .ifPresent(remark -> text(" [" + Excerpt.of(remark, ITEM) + "]"));
        return this;
    }

    LineWriter cite(Memory.Source source, String detail) {
        Citation ticket = source.ticket();
        line = line.text(" (" + (detail.isEmpty() ? "" : detail + ", "))
                .ticket(source.name(), ticket != null && ticket.inJira())
                .text(")");
        return restsOn(List.of(source), List.of());
    }

    LineWriter restsOn(List<Memory.Source> more, List<String> ids) {
        sources.addAll(more);
        memories.addAll(ids);
        return this;
    }

    LineWriter andMore(int left) {
        return left > 0 ? item("and " + left + " more") : this;
    }

    boolean isEmpty() {
        return separator.equals(" ");
    }

    BriefLine done() {
        return new BriefLine(part, line.text("."), List.copyOf(sources), List.copyOf(memories));
    }
}
