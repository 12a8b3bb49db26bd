package dev.precedent.brief;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Plural;
import dev.precedent.common.Times;
import dev.precedent.customer.Account;
import dev.precedent.customer.Customer;
import dev.precedent.memory.Facts;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.Remembered;
import dev.precedent.memory.Topic;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Tickets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** The lines on who the customer is and what they run, and on statements that disagree. */
@Component
final class FactLines implements FocusedRecall {
    private static final int FACTS = 6;

    private final MemoryRecall recall;
    private final Tickets tickets;

    FactLines(MemoryRecall recall, Tickets tickets) {
        this.recall = recall;
        this.tickets = tickets;
    }

    @Override
    public String subject() {
        return "facts";
    }

    @Override
    public boolean isForAdvice() {
        return true;
    }

    @Override
    public List<BriefLine> lines(Customer customer) {
        Facts facts = Facts.of(recall.current(customer, Memory.Type.FACT));
        List<BriefLine> lines = new ArrayList<>();
        facts.conflicts().forEach(conflict -> lines.add(conflict(customer, conflict)));
        tierConflict(customer, facts).ifPresent(lines::add);
        // A fact in dispute is not also stated as true.
        Set<String> disputed =
                lines.stream().flatMap(line -> line.memories().stream()).collect(toSet());
        Map<Topic.Group, List<Remembered>> groups = facts.current().stream()
                .filter(fact -> !disputed.contains(fact.memory().id()))
                .collect(groupingBy(fact -> Topic.of(fact.memory().details().topic())
                        .map(Topic::group)
                        .orElse(Topic.Group.COMMUNICATION)));
        lines.add(account(customer, groups.getOrDefault(Topic.Group.ACCOUNT, List.of()), !disputed.isEmpty()));
        List<Remembered> contact = groups.getOrDefault(Topic.Group.COMMUNICATION, List.of());
        if (!contact.isEmpty()) {
            LineWriter line = new LineWriter(BriefLine.Part.CONTACT, "Good to know", customer);
            contact.stream().limit(FACTS).forEach(fact -> line.memory(fact, ""));
            lines.add(line.andMore(contact.size() - FACTS).done());
        }
        List<Remembered> setUp = groups.getOrDefault(Topic.Group.SET_UP, List.of());
        if (!setUp.isEmpty()) {
            lines.add(setUp(customer, setUp, facts.upgrades()));
        }
        return lines;
    }

    private BriefLine account(Customer customer, List<Remembered> facts, boolean hasConflict) {
        LineWriter line = new LineWriter(BriefLine.Part.ACCOUNT, Excerpt.of(customer.name(), 100), customer);
        Account account = customer.account();
        if (account != null
                && account.tier() != null
                && facts.stream()
                        .noneMatch(fact ->
                                Topic.TIER.id().equals(fact.memory().details().topic()))) {
            line.item(Excerpt.of(account.tier(), 40) + " tier");
        }
        if (account != null && account.accountValue() != null) {
            line.item("account value " + Plural.amount(account.accountValue()));
        }
        if (!line.isEmpty()) {
            line.cite(Sources.ACCOUNT_LIST, "");
        }
        facts.stream().limit(FACTS).forEach(fact -> line.memory(fact, ""));
        line.andMore(facts.size() - FACTS);
        return (line.isEmpty()
                        ? line.item(hasConflict ? "no other account details on record" : "no account details on record")
                                .restsOn(Sources.searched(tickets, customer), List.of())
                        : line)
                .done();
    }

    private static BriefLine setUp(Customer customer, List<Remembered> facts, List<Facts.Change> upgrades) {
        LineWriter line = new LineWriter(BriefLine.Part.SET_UP, "Set-up", customer);
        facts.stream()
                .sorted(Comparator.comparing(
                        fact -> Topic.of(fact.memory().details().topic()).orElseThrow()))
                .limit(FACTS)
                .forEach(fact -> {
                    line.memory(fact, "");
                    upgrades.stream()
                            .filter(change -> change.newer().equals(fact))
                            .map(Facts.Change::older)
                            .forEach(older -> line.text(", up from "
                                            + older.memory().details().value())
                                    .cite(older, Times.day(older.memory().at())));
                });
        return line.andMore(facts.size() - FACTS).done();
    }

    private static BriefLine conflict(Customer customer, Facts.Change conflict) {
        LineWriter line = new LineWriter(BriefLine.Part.CONFLICT, "CONFLICT", customer);
        return line.memory(conflict.newer(), Times.day(conflict.newer().memory().at()))
                .text(", but earlier: " + line.words(conflict.older()))
                .cite(conflict.older(), Times.day(conflict.older().memory().at()))
                .done();
    }

    /** What they said of their tier, if the account list says otherwise. */
    static Optional<Remembered> disputedTier(Customer customer, Facts facts) {
        String listed = customer.account() == null ? null : customer.account().tier();
        return facts.on(Topic.TIER)
                .filter(said -> listed != null
                        && !Party.fold(listed)
                                .contains(Party.fold(requireNonNullElse(
                                        said.memory().details().value(), ""))));
    }

    private static Optional<BriefLine> tierConflict(Customer customer, Facts facts) {
        return disputedTier(customer, facts)
                .map(said -> new LineWriter(BriefLine.Part.CONFLICT, "CONFLICT", customer)
                        .memory(said, Times.day(said.memory().at()))
                        .text(", but is listed as "
                                + Excerpt.of(
                                        requireNonNull(requireNonNull(customer.account())
                                                .tier()),
                                        40))
                        .cite(Sources.ACCOUNT_LIST, "")
                        .done());
    }
}
