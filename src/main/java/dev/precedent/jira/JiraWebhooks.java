package dev.precedent.jira;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Problems;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.ticket.Inventory;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes from a webhook only which issue it is about. Its content may be late, repeated or incomplete. */
@Component
public final class JiraWebhooks {
    private static final String TOPIC = "Jira's webhooks";
    private static final Pattern OF_INTEREST =
            Pattern.compile("(?:jira:issue|comment|issuelink)_(?:created|updated|deleted)");
    /** Data Center's comment events name their issue only in the comment's address. */
    private static final Pattern COMMENT_ADDRESS = Pattern.compile("/issue/(\\d+)/comment/");

    private final JiraSettings settings;
    private final JiraScope scope;
    private final Inventory inventory;
    private final Mailbox<IssueHint> hints;
    private final Problems problems;

    JiraWebhooks(
            JiraSettings settings, JiraScope scope, Inventory inventory, Mailbox<IssueHint> hints, Problems problems) {
        this.settings = settings;
        this.scope = scope;
        this.inventory = inventory;
        this.hints = hints;
        this.problems = problems;
    }

    /** Stores a hint for each issue that a signed body is about, or says why it is ignored. */
    public Optional<String> receive(byte[] body) {
        JsonNode event;
        try {
            event = Json.readRequest(body, ObjectNode.class);
        } catch (InvalidInput e) {
            problems.raise(
                    TOPIC,
                    "A signed webhook from Jira was not a JSON object; leave \"Exclude body\" off. Polling brings the change anyway.");
            return Optional.of(Causes.describe(e));
        }
        problems.clear(TOPIC);
        if (!OF_INTEREST.matcher(Json.text(event.path("webhookEvent"))).matches()) {
            return Optional.of("it is not about an issue, a comment or a link");
        }
        if (!settings.isSet()) {
            return Optional.of("PRECEDENT_JIRA_URL is not set, so the issue cannot be fetched");
        }
        String key = Json.text(event.at("/issue/key"));
        // An issue that the hub holds is of interest even in another project: it has moved there.
        List<String> ids = issueIds(event)
                .filter(id -> key.isEmpty()
                        || scope.reads(Ticket.projectOf(key))
                        || inventory.synced(id).isPresent())
                .toList();
        ids.forEach(id -> hints.replace(id, new IssueHint(id)));
        return ids.isEmpty() ? Optional.of("it names no issue of a project that the hub reads") : Optional.empty();
    }

    private static Stream<String> issueIds(JsonNode event) {
        return Stream.concat(
                        Stream.of("/issue/id", "/issueLink/sourceIssueId", "/issueLink/destinationIssueId")
                                .map(event::at)
                                .map(Json::text),
                        COMMENT_ADDRESS
                                .matcher(Json.text(event.at("/comment/self")))
                                .results()
                                .map(found -> found.group(1)))
                .filter(id -> id.matches("\\d{1,18}"))
                .distinct();
    }
}
