package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Outcome;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the outcomes that agents give in internal comments, such as "/precedent failed 2 still times out". */
@Component
public final class Commands {
    private static final Pattern FORM =
            Pattern.compile("(?is)/precedent:?\\s+(worked|failed|partial|partly)\\b[\\s:]*(.*)");
    private static final Pattern NUMBERED = Pattern.compile("(?s)#?(\\d{1,3})(?:[.,:;)]?(?:\\s+[-–—:]?\\s*(.*))?)");
    private static final String NO_HELP = "(?is)/precedent:?\\s+(?:unhelpful|no[ -]?help|not[ -]helpful)\\b.*";
    private static final String USAGE =
            "write /precedent worked, failed or partial, then an action's number or the action itself";

    /**
     * @param outcome what it recorded
     * @param problem why it recorded nothing
     */
    public record Command(
            String commentId,
            String text,
            @Nullable Integer number,
            @Nullable Experience outcome,
            @Nullable String problem) {}

    private final NoteItems items;
    private final Unhelpful unhelpful;

    Commands(NoteItems items, Unhelpful unhelpful) {
        this.unhelpful = unhelpful;
        this.items = items;
    }

    /** Oldest first. A file does not show who could see a comment, or whether a customer wrote it, so it holds none. */
    public List<Command> in(StoredTicket stored) {
        return stored.ticket().conversation().stream()
                .filter(comment -> stored.ticket().origin() != Ticket.Origin.EXPORT
                        && !comment.fromCustomer()
                        && comment.visibility() == Comment.Visibility.INTERNAL)
                .flatMap(comment -> Prose.commands(comment.body()).stream()
                        .map(line -> read(stored, comment, Excerpt.of(line, 500))))
                .toList();
    }

    /** What the commands record. The numbers that they use keep their actions from now on. */
    public List<Experience> outcomes(StoredTicket stored) {
        List<Command> understood =
                in(stored).stream().filter(command -> command.problem() == null).toList();
        stored.ticket().comments().stream()
                .filter(comment -> understood.stream()
                        .anyMatch(command ->
                                command.outcome() == null && command.commentId().equals(comment.id())))
                .forEach(comment -> unhelpful.record(
                        stored,
                        comment.author() == null ? null : comment.author().name()));
        understood.stream()
                .flatMap(command -> Stream.ofNullable(command.number()))
                .forEach(number -> items.use(stored.id(), number));
        return understood.stream()
                .flatMap(command -> Stream.ofNullable(command.outcome()))
                .toList();
    }

    private Command read(StoredTicket stored, Comment comment, String line) {
        if (line.matches(NO_HELP)) {
            return new Command(
                    comment.id(), line, null, null, unhelpful.canBeSaid(stored.id()) ? null : "there is no note");
        }
        Matcher form = FORM.matcher(line);
        if (!form.matches() || form.group(2).isBlank()) {
            return new Command(comment.id(), line, null, null, USAGE);
        }
        Outcome outcome =
                switch (form.group(1).toLowerCase(Locale.ROOT)) {
                    case "worked" -> Outcome.SUCCESS;
                    case "failed" -> Outcome.FAILURE;
                    default -> Outcome.PARTIAL;
                };
        Matcher numbered = NUMBERED.matcher(form.group(2));
        if (!numbered.matches()) {
            String[] parts = form.group(2).split("\\s*;\\s*", 2);
            return parts[0].matches(".*\\p{L}.*")
                    ? new Command(
                            comment.id(),
                            line,
                            null,
                            experience(comment, parts[0], outcome, parts.length > 1 ? parts[1] : null),
                            null)
                    : new Command(comment.id(), line, null, null, USAGE);
        }
        int number = Integer.parseInt(numbered.group(1));
        return items.of(stored.id()).stream()
                .filter(item -> item.number() == number)
                .flatMap(item -> Stream.ofNullable(item.action()))
                .map(action -> new Command(
                        comment.id(), line, number, experience(comment, action, outcome, numbered.group(2)), null))
                .findFirst()
                .orElseGet(() -> new Command(comment.id(), line, number, null, "the note has no action " + number));
    }

    private static Experience experience(
            Comment comment, String action, Outcome outcome, @Nullable String verification) {
        return new Experience(
                action.startsWith("http") ? action : Character.toUpperCase(action.charAt(0)) + action.substring(1),
                outcome,
                verification == null || verification.isBlank() ? null : verification,
                Experience.Source.COMMAND,
                comment.id(),
                comment.created(),
                comment.author() == null ? null : comment.author().name());
    }
}
