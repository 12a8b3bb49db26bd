package dev.precedent.support;

import dev.precedent.ticket.Comment;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Reopening;
import dev.precedent.ticket.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds tickets for tests that need no hub. */
public final class TicketBuilder {
    public static final Instant CREATED = Instant.parse("2025-03-01T09:00:00Z");
    private static final Party REPORTER = new Party("u-17", "Marta Quill");

    private final String key;
    private final List<Comment> comments = new ArrayList<>();
    private final List<Reopening> reopenings = new ArrayList<>();
    private String sourceId;
    private Ticket.Origin origin = Ticket.Origin.JIRA;
    private String description = "";
    private Instant created = CREATED;
    private Instant updated = CREATED;
    private Ticket.Closure closure;
    private List<FixVersion> fixVersions = List.of();
    private boolean restricted;

    private TicketBuilder(String key) {
        this.key = key;
    }

    public static TicketBuilder ticket(String key) {
        return new TicketBuilder(key);
    }

    public TicketBuilder from(Ticket.Origin origin, String sourceId) {
        this.origin = origin;
        this.sourceId = sourceId;
        return this;
    }

    public TicketBuilder describing(String description) {
        this.description = description;
        return this;
    }

    public TicketBuilder createdAt(Instant created) {
        this.created = created;
        return this;
    }

    public TicketBuilder updatedAfter(int minutes) {
        updated = CREATED.plusSeconds(60L * minutes);
        return this;
    }

    public TicketBuilder agent(String body) {
        return comment(new Party("agent", "Agent"), body, Comment.Visibility.INTERNAL);
    }

    public TicketBuilder customer(String body) {
        return comment(REPORTER, body, Comment.Visibility.PUBLIC);
    }

    public TicketBuilder comment(Party author, String body, Comment.Visibility visibility) {
        int number = comments.size() + 1;
        comments.add(new Comment(
                "c" + number, author, author.equals(REPORTER), body, CREATED.plusSeconds(3600L * number), visibility));
        return this;
    }

    public TicketBuilder closed(String resolution) {
        closure = new Ticket.Closure(resolution, CREATED.plus(Duration.ofDays(2)));
        return this;
    }

    public TicketBuilder fixedIn(String... versions) {
        fixVersions = Stream.of(versions)
                .map(name -> new FixVersion(name, true, null))
                .toList();
        return closed("Fixed");
    }

    /** It was closed as fixed after the comments so far, and then reopened. */
    public TicketBuilder reopened() {
        Instant closed = CREATED.plusSeconds(3600L * comments.size() + 60);
        reopenings.add(new Reopening(closed, closed.plusSeconds(3540), true));
        return this;
    }

    public TicketBuilder restricted() {
        restricted = true;
        return this;
    }

    public Ticket build() {
        return new Ticket(
                key,
                sourceId,
                origin,
                "Export fails",
                description,
                new Ticket.People(REPORTER, new Party("7", "Harbor Mills Ltd"), null),
                created,
                updated,
                closure,
                null,
                fixVersions,
                List.of(),
                List.of(),
                List.copyOf(comments),
                List.copyOf(reopenings),
                restricted);
    }
}
