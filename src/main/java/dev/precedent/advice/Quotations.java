package dev.precedent.advice;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.model.ModelAnswers;
import dev.precedent.model.ModelJob;
import dev.precedent.ticket.Tickets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Takes an erased customer's words out of the notes on other customers' tickets. */
@Component
public final class Quotations {
    private final Ledger ledger;
    private final Tickets tickets;
    private final Experiences experiences;
    private final CrossCustomer masking;
    private final NoteStore notes;
    private final NoteRequests requests;
    private final ModelAnswers answers;
    private final Mailbox<Note> outbox;

    Quotations(
            Ledger ledger,
            Tickets tickets,
            Experiences experiences,
            CrossCustomer masking,
            NoteStore notes,
            NoteRequests requests,
            ModelAnswers answers,
            Mailbox<Note> outbox) {
        this.ledger = ledger;
        this.tickets = tickets;
        this.experiences = experiences;
        this.masking = masking;
        this.notes = notes;
        this.requests = requests;
        this.answers = answers;
        this.outbox = outbox;
    }

    /**
     * Empties the numbered actions whose wording is from the erased tickets alone.
     *
     * @return the other tickets on which a command had used one, and which must be read again
     */
    public List<Long> takeBackActions(List<Long> erased) {
        Set<Long> gone = Set.copyOf(erased);
        Set<Long> borrowers = new HashSet<>();
        for (long id : erased) {
            tickets.find(id)
                    .ifPresent(stored -> experiences.all(id).stream()
                            .flatMap(experience -> Stream.of(experience.learned(), experience.current()))
                            .filter(experience -> experience.isAttempt()
                                    && (experience.source() != Experience.Source.COMMAND
                                            || !isNumbered(id, experience.action())))
                            .flatMap(experience -> Stream.of(
                                    experience.action(),
                                    masking.of(stored.ticket()).apply(experience.action())))
                            .distinct()
                            .filter(action -> isNumbered(action)
                                    && gone.containsAll(ledger.column(
                                            Long.class,
                                            "select ticket_id from experience where action = ? and source <> 'COMMAND'",
                                            action)))
                            .forEach(action -> {
                                borrowers.addAll(ledger.column(
                                        Long.class,
                                        "select ticket_id from note_item where action = ? and used",
                                        action));
                                ledger.update("update note_item set action = null where action = ?", action);
                            }));
        }
        borrowers.removeAll(gone);
        return List.copyOf(borrowers);
    }

    /** Empties the notes that draw on the sources, unsent copies too, and has them written again. Returns how many. */
    public int blankNotes(Set<Long> sources, List<Long> erased) {
        Set<Long> citing = sources.stream()
                .flatMap(id -> notes.citing(id, true).stream())
                .collect(Collectors.toCollection(HashSet::new));
        erased.forEach(citing::remove);
        for (long id : citing) {
            notes.blank(id);
            answers.remove(ModelJob.Kind.SUGGEST, id);
            outbox.withdraw(Long.toString(id));
            requests.request(id);
        }
        return citing.size();
    }

    private boolean isNumbered(String action) {
        return ledger.count("select count(*) from note_item where action = ?", action) > 0;
    }

    private boolean isNumbered(long ticketId, String action) {
        return ledger.count(
                        "select count(*) from note_item where ticket_id = ? and lower(action) = lower(?)",
                        ticketId,
                        action)
                > 0;
    }
}
