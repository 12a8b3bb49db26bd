package dev.precedent.brief;

import dev.precedent.memory.Memory;
import dev.precedent.text.Line;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the recalls found about a customer.
 *
 * @param missing the recalls that failed or ran out of time
 */
public record Brief(List<BriefLine> found, List<String> missing) {
    public static final Brief NONE = new Brief(List.of(), List.of());

    private static final int LONGEST = 8;

    /** Account value and frustration are left out of advice, so that a note which Jira made public by mistake shows neither. */
    private static final Set<BriefLine.Part> FOR_ADVICE =
            Set.of(BriefLine.Part.CONTACT, BriefLine.Part.SET_UP, BriefLine.Part.PROMISES, BriefLine.Part.POLICY);

    public List<BriefLine> lines() {
        return BriefLine.within(LONGEST, withMissing(found));
    }

    /**
     * The lines that an agent needs beside a ticket.
     *
     * @param ticketId that ticket, whose own words need no repeating
     */
    public List<BriefLine> thatMatter(@Nullable Long ticketId) {
        return withMissing(found.stream()
                .filter(line -> line.part() == BriefLine.Part.CONFLICT
                        || (FOR_ADVICE.contains(line.part())
                                && !line.memories().isEmpty()
                                && line.sources().stream()
                                        .anyMatch(source -> source.origin() == Memory.Source.Origin.PERSON
                                                || source.ticket() == null
                                                || !Objects.equals(
                                                        source.ticket().id(), ticketId))))
                .sorted(Comparator.comparing(BriefLine::part))
                .toList());
    }

    public List<BriefLine> of(BriefLine.Part part) {
        return found.stream().filter(line -> line.part() == part).toList();
    }

    private List<BriefLine> withMissing(List<BriefLine> lines) {
        Line warning =
                Line.start().strong("Incomplete:").text(" not recalled in time: " + String.join(", ", missing) + ".");
        return missing.isEmpty()
                ? lines
                : Stream.concat(
                                lines.stream(),
                                Stream.of(new BriefLine(BriefLine.Part.MISSING, warning, List.of(), List.of())))
                        .toList();
    }
}
