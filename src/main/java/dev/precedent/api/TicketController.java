package dev.precedent.api;

import dev.precedent.advice.Note;
import dev.precedent.advice.NoteStore;
import dev.precedent.common.NotFound;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.intake.Intake;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.intake.TicketRequest;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Link;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class TicketController {
    record CommentView(
            String id,
            @Nullable String author,
            boolean fromCustomer,
            String body,
            Instant created,
            Comment.Visibility visibility) {}

    record TicketView(
            String key,
            String summary,
            String description,
            @Nullable String customer,
            @Nullable String customerName,
            Instant created,
            TicketRequest.Status status,
            @Nullable String resolution,
            @Nullable String version,
            List<String> fixVersions,
            List<Link> links,
            List<String> themes,
            boolean restricted,
            List<CommentView> comments,
            List<Experience> experiences,
            @Nullable String note) {}

    /** The reply to a write: it is stored, and takes effect shortly. */
    record Stored(boolean stored) {
        static final Stored YES = new Stored(true);
    }

    private final Intake intake;
    private final Tickets tickets;
    private final Experiences experiences;
    private final NoteStore notes;

    TicketController(Intake intake, Tickets tickets, Experiences experiences, NoteStore notes) {
        this.intake = intake;
        this.tickets = tickets;
        this.experiences = experiences;
        this.notes = notes;
    }

    @PutMapping("/tickets/{key}")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Stored put(@PathVariable String key, @RequestBody TicketRequest request) {
        intake.accept(key, request);
        return Stored.YES;
    }

    @GetMapping("/tickets/{key}")
    TicketView get(@PathVariable String key) {
        StoredTicket stored = tickets.find(key).orElseThrow(() -> missing(key));
        Ticket ticket = stored.ticket();
        Party customer = ticket.customer();
        return new TicketView(
                ticket.key(),
                ticket.summary(),
                ticket.description(),
                customer == null ? null : customer.id(),
                customer == null ? null : customer.name(),
                ticket.created(),
                ticket.done() ? TicketRequest.Status.DONE : TicketRequest.Status.OPEN,
                ticket.closure() == null ? null : ticket.closure().resolution(),
                ticket.version(),
                ticket.fixVersions().stream().map(FixVersion::name).toList(),
                ticket.links(),
                ticket.themes(),
                ticket.restricted(),
                ticket.comments().stream().map(TicketController::view).toList(),
                experiences.of(stored.id()),
                notes.of(stored.id()).map(Note::text).orElse(null));
    }

    @PostMapping("/outcomes")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Stored outcome(@RequestBody OutcomeRequest outcome) {
        if (!intake.knows(outcome.ticket())) {
            throw missing(outcome.ticket());
        }
        intake.accept(outcome);
        return Stored.YES;
    }

    private static NotFound missing(String key) {
        return new NotFound("There is no ticket " + key + ".");
    }

    private static CommentView view(Comment comment) {
        String author = comment.author() == null ? null : comment.author().name();
        return new CommentView(
                comment.id(), author, comment.fromCustomer(), comment.body(), comment.created(), comment.visibility());
    }
}
