package dev.precedent.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.advice.Commands;
import dev.precedent.advice.Note;
import dev.precedent.advice.NoteStore;
import dev.precedent.advice.Unhelpful;
import dev.precedent.common.NotFound;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.fix.TicketAnswers;
import dev.precedent.intake.Intake;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.intake.TicketRequest;
import dev.precedent.security.Callers;
import dev.precedent.theme.Complaints;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Duplicates;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Link;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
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
public class TicketController {
    public record CommentView(
            String id,
            @Nullable String author,
            boolean fromCustomer,
            String body,
            Instant created,
            Comment.Visibility visibility) {}

    /** @param inheritedFrom the original, where this ticket is its duplicate */
    public record ExperienceView(
            String id,
            @JsonUnwrapped Experience experience,
            @Nullable String inheritedFrom) {}

    public record CommandView(
            String commentId, String text, @Nullable String problem) {}

    public record TicketView(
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
            List<Complaints.Tag> tags,
            boolean restricted,
            List<CommentView> comments,
            TicketAnswers.@Nullable Answer answer,
            List<ExperienceView> experiences,
            List<CommandView> commands,
            @Nullable String note) {}

    /** The reply to a write: it is stored, and takes effect shortly. Only an erased customer's ticket is not. */
    public record Stored(boolean stored) {
        static final Stored YES = new Stored(true);
    }

    private final Intake intake;
    private final Experiences experiences;
    private final NoteStore notes;
    private final Duplicates duplicates;
    private final Complaints complaints;
    private final Commands commands;
    private final Reach reach;
    private final Unhelpful unhelpful;
    private final TicketAnswers answers;

    TicketController(
            Intake intake,
            Experiences experiences,
            NoteStore notes,
            Duplicates duplicates,
            Complaints complaints,
            Commands commands,
            Reach reach,
            Unhelpful unhelpful,
            TicketAnswers answers) {
        this.answers = answers;
        this.unhelpful = unhelpful;
        this.intake = intake;
        this.experiences = experiences;
        this.notes = notes;
        this.duplicates = duplicates;
        this.complaints = complaints;
        this.commands = commands;
        this.reach = reach;
    }

    @PutMapping("/tickets/{key}")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Needs(value = Ability.WORK, audit = "Stored a ticket")
    public Stored put(@PathVariable String key, @RequestBody TicketRequest request) {
        return new Stored(intake.accept(key, request));
    }

    @GetMapping("/tickets/{key}")
    @Needs(Ability.READ_OWN)
    public TicketView get(@PathVariable String key) {
        TicketView whole = view(reach.ticket(key));
        return Callers.current().isBound() ? CustomerFacing.ticket(whole) : whole;
    }

    private TicketView view(StoredTicket stored) {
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
                complaints.tags(stored.id()),
                ticket.restricted(),
                ticket.comments().stream().map(TicketController::view).toList(),
                answers.of(stored.id()).orElse(null),
                experiences(stored),
                commands.in(stored).stream()
                        .map(command -> new CommandView(command.commentId(), command.text(), command.problem()))
                        .toList(),
                notes.of(stored.id()).map(Note::text).orElse(null));
    }

    @PostMapping("/tickets/{key}/note/unhelpful")
    @Needs(value = Ability.WORK, audit = "Called a note no help")
    public Stored unhelpful(@PathVariable String key) {
        unhelpful.record(reach.ticket(key), Callers.current().signing(null));
        return Stored.YES;
    }

    @PostMapping("/outcomes")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Needs(value = Ability.WORK, audit = "Recorded an outcome")
    public Stored outcome(@RequestBody OutcomeRequest outcome) {
        if (!intake.knows(outcome.ticket())) {
            throw new NotFound("There is no ticket " + outcome.ticket() + ".");
        }
        intake.accept(new OutcomeRequest(
                outcome.ticket(),
                outcome.action(),
                outcome.outcome(),
                outcome.verification(),
                Callers.current().signing(outcome.by()),
                outcome.internal()));
        return Stored.YES;
    }

    private List<ExperienceView> experiences(StoredTicket stored) {
        return Stream.concat(Stream.of(stored), duplicates.originals(stored).stream())
                .flatMap(source -> experiences.live(source.id()).stream()
                        .filter(found ->
                                source.id() == stored.id() || found.current().source() != Experience.Source.CLOSURE)
                        .map(found -> new ExperienceView(
                                found.id(), found.current(), source.id() == stored.id() ? null : source.key())))
                .toList();
    }

    private static CommentView view(Comment comment) {
        String author = comment.author() == null ? null : comment.author().name();
        return new CommentView(
                comment.id(), author, comment.fromCustomer(), comment.body(), comment.created(), comment.visibility());
    }
}
