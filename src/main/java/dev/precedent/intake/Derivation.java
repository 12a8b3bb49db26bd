package dev.precedent.intake;

import dev.precedent.advice.Commands;
import dev.precedent.article.GivenLinks;
import dev.precedent.customer.Account;
import dev.precedent.customer.Accounts;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.Outcome;
import dev.precedent.experience.ThreadReader;
import dev.precedent.extraction.ModelReader;
import dev.precedent.extraction.Reading;
import dev.precedent.memory.CustomerReader;
import dev.precedent.memory.Memories;
import dev.precedent.memory.Memory;
import dev.precedent.search.Boilerplate;
import dev.precedent.search.IndexBacklog;
import dev.precedent.theme.Complaints;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Derives from a ticket everything that memory holds of it. */
@Component
final class Derivation {
    private final Experiences experiences;
    private final Memories memories;
    private final Commands commands;
    private final ModelReader model;
    private final Complaints complaints;
    private final IndexBacklog backlog;
    private final Desk desk;
    private final Accounts accounts;

    /** What notes may quote of a ticket, apart from its summary. */
    record Known(List<Experience> experiences, List<Memory> memories) {
        boolean lostSomeOf(Known before) {
            return !experiences.containsAll(before.experiences.stream()
                            .filter(Experience::isAttempt)
                            .toList())
                    || !memories.containsAll(before.memories);
        }

        /** What the ticket's own note draws from it. */
        List<?> forOwnNote() {
            return List.of(failures(), facts());
        }

        List<String> facts() {
            return memories.stream()
                    .filter(memory -> memory.type() == Memory.Type.FACT)
                    .map(Memory::id)
                    .toList();
        }

        List<Experience> answers() {
            return experiences.stream().filter(Experience::isAnswer).toList();
        }

        List<String> failures() {
            return experiences.stream()
                    .filter(experience -> experience.outcome() == Outcome.FAILURE)
                    .map(Experience::action)
                    .toList();
        }
    }

    private final Boilerplate boilerplate;
    private final GivenLinks links;

    Derivation(
            Experiences experiences,
            Memories memories,
            Commands commands,
            ModelReader model,
            Complaints complaints,
            IndexBacklog backlog,
            Desk desk,
            Accounts accounts,
            Boilerplate boilerplate,
            GivenLinks links) {
        this.links = links;
        this.boilerplate = boilerplate;
        this.experiences = experiences;
        this.memories = memories;
        this.commands = commands;
        this.model = model;
        this.complaints = complaints;
        this.backlog = backlog;
        this.desk = desk;
        this.accounts = accounts;
    }

    void derive(StoredTicket stored) {
        read(stored);
        backlog.add(stored.id());
    }

    /** For a ticket whose problem is already on its way into the index. */
    void deriveFirst(StoredTicket stored) {
        if (read(stored)) {
            backlog.extend(stored.id());
        }
    }

    /** Whether its index entries may change by it. */
    private boolean read(StoredTicket stored) {
        Ticket ticket = stored.ticket();
        Reading reading = model.of(stored);
        List<Experience> read = Stream.concat(
                        reading.improve(ticket, ThreadReader.read(ticket, desk.isSupport(ticket))).stream(),
                        commands.outcomes(stored).stream())
                .toList();
        experiences.replace(stored, read);
        memories.replace(
                stored,
                desk.customer(ticket)
                        .map(party -> new Party(
                                party.id(),
                                accounts.find(party).map(Account::name).orElse(party.name())))
                        .map(customer -> CustomerReader.read(stored, customer, reading.facts(ticket)))
                        .orElse(List.of()));
        complaints.learn(stored);
        boilerplate.learn(stored);
        boolean linked = links.replace(
                stored,
                read.stream()
                        .filter(Experience::isAnswer)
                        .map(Experience::action)
                        .toList());
        return linked || read.stream().anyMatch(Experience::isAttempt);
    }

    Known known(long ticketId) {
        return new Known(
                experiences.of(ticketId),
                memories.readFrom(ticketId).stream()
                        .filter(memory -> memory.type() != Memory.Type.TURN)
                        .toList());
    }
}
