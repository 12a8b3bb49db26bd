package dev.precedent.ticket;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A helpdesk request or an engineering issue.
 *
 * @param sourceId the source's own id, which outlives the key when a ticket moves
 * @param version the version that the reporter runs
 * @param restricted whether it has a security level
 */
public record Ticket(
        String key,
        @Nullable String sourceId,
        Origin origin,
        String summary,
        String description,
        People people,
        Instant created,
        Instant updated,
        @Nullable Closure closure,
        @Nullable String version,
        List<FixVersion> fixVersions,
        List<Link> links,
        List<String> themes,
        List<Comment> comments,
        List<Reopening> reopenings,
        boolean restricted) {

    /** Starts the key of a conversation's transcript. */
    public static final String CONVERSATION = "conversation:";

    /** Starts the key of an issue that an agent pasted into the console. */
    public static final String PASTED = "PASTED-";

    public enum Origin {
        JIRA,
        /** A file exported from Jira. */
        EXPORT,
        /** Another helpdesk, through the API or Kafka. */
        API,
        /** The transcript of a conversation. */
        CONVERSATION;

        boolean isInJira() {
            return this == JIRA || this == EXPORT;
        }
    }

    public record People(
            @Nullable Party reporter,
            @Nullable Party organization,
            @Nullable Party assignee) {}

    /** How and when a ticket was closed; an open ticket has none. */
    public record Closure(@Nullable String resolution, Instant at) {}

    public static String requireKey(@Nullable String key, String field) {
        String name = InvalidInput.requireName(key, field);
        if (name.chars().anyMatch(c -> Character.isWhitespace(c) || c == '/')) {
            throw new InvalidInput(field + " must not hold spaces or slashes");
        }
        return name;
    }

    public String project() {
        return projectOf(key);
    }

    public static String projectOf(String key) {
        return key.substring(0, Math.max(0, key.lastIndexOf('-')));
    }

    /** The organization if there is one, else the reporter, who may turn out to be staff. */
    public @Nullable Party customer() {
        return people.organization() != null ? people.organization() : people.reporter();
    }

    public boolean done() {
        return closure != null;
    }

    public boolean closedAs(Resolution kind) {
        return closure != null && Resolution.of(closure.resolution()) == kind;
    }

    /** The first numbered version that holds its fix, if it was closed as fixed; released ones come first. */
    public Optional<FixVersion> fixVersion() {
        return fixVersions.stream()
                .filter(fix -> closedAs(Resolution.FIXED) && Version.isNumbered(fix.name()))
                .min(Comparator.comparing((FixVersion fix) -> !fix.released())
                        .thenComparing(fix -> requireNonNullElse(fix.date(), LocalDate.MAX))
                        .thenComparing(fix -> Version.of(fix.name())));
    }

    /** Whether it may be recalled, advised or called back about. */
    public boolean isRecallable() {
        return !restricted && !AutomatedMail.is(this);
    }

    /** The thread without out-of-office replies, bounces and generated replies. */
    public List<Comment> conversation() {
        return comments.stream()
                .filter(comment -> !comment.isGenerated() && !AutomatedMail.is(comment))
                .toList();
    }

    /** The description as the thread's first comment, with an empty id. */
    public Comment opening() {
        return new Comment("", people.reporter(), true, description, created, Comment.Visibility.PUBLIC);
    }

    /** The description, then the conversation. */
    public List<Comment> thread() {
        return Stream.concat(Stream.of(opening()), conversation().stream()).toList();
    }

    public boolean inJira() {
        return origin.isInJira();
    }

    /** Its words are an agent's, and may be internal, whichever customer it is about. */
    public boolean isPasted() {
        return origin == Origin.API && key.startsWith(PASTED);
    }

    public boolean isConversation() {
        return origin == Origin.CONVERSATION;
    }

    /** The same ticket with other words. */
    public Ticket withText(String summary, String description, List<Comment> comments) {
        return with(summary, description, comments, reopenings);
    }

    /** This copy, with the reopenings that the ledger has seen. */
    Ticket after(Ticket held) {
        return with(summary, description, comments, Reopening.seen(held, this));
    }

    private Ticket with(String summary, String description, List<Comment> comments, List<Reopening> reopenings) {
        return new Ticket(
                key,
                sourceId,
                origin,
                summary,
                description,
                people,
                created,
                updated,
                closure,
                version,
                fixVersions,
                links,
                themes,
                comments,
                reopenings,
                restricted);
    }

    /** Whether this copy should replace one that the ledger holds. Copies arrive late, twice and out of order. */
    boolean supersedes(Ticket held) {
        if (origin == held.origin) {
            return !updated.isBefore(held.updated) && !equals(held);
        }
        // Jira's own answer beats any copy of it; a file lacks details, so it must be newer to win.
        return origin == Origin.JIRA || updated.isAfter(held.updated);
    }
}
