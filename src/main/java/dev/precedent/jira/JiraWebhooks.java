package dev.precedent.jira;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.ticket.Inventory;
import dev.precedent.ticket.Ticket;
import dev.precedent.webhook.Delivery;
import dev.precedent.webhook.Webhooks;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Takes from a webhook only which issue it is about. Its content may be late, repeated or incomplete. */
@Component
public final class JiraWebhooks {
    private static final Pattern OF_A_RELEASE = Pattern.compile("jira:version_(?:un)?released");
    private static final Pattern OF_INTEREST =
            Pattern.compile("(?:jira:issue|comment|issuelink)_(?:created|updated|deleted)");
    /** Data Center's comment events name their issue only in the comment's address. */
    private static final Pattern COMMENT_ADDRESS = Pattern.compile("/issue/(\\d+)/comment/");

    private final JiraSettings settings;
    private final JiraScope scope;
    private final Inventory inventory;
    private final Mailbox<IssueHint> hints;
    private final Webhooks releases;

    JiraWebhooks(
            JiraSettings settings, JiraScope scope, Inventory inventory, Mailbox<IssueHint> hints, Webhooks releases) {
        this.settings = settings;
        this.scope = scope;
        this.inventory = inventory;
        this.hints = hints;
        this.releases = releases;
    }

    /** Stores a hint for each issue that a signed body is about, or says why it is ignored. */
    public Optional<String> receive(Delivery delivery, String deliveryId) {
        JsonNode event;
        try {
            event = delivery.json();
        } catch (InvalidInput keptAsAProblem) {
            return releases.receive(delivery, deliveryId);
        }
        if (OF_A_RELEASE.matcher(Json.text(event.path("webhookEvent"))).matches()) {
            return releases.receive(delivery, deliveryId);
        }
        if (!OF_INTEREST.matcher(Json.text(event.path("webhookEvent"))).matches()) {
            return Optional.of("it is not about an issue, a comment, a link or a release");
        }
        if (!settings.isSet()) {
            return Optional.of("PRECEDENT_JIRA_URL is not set, so the issue cannot be fetched");
        }
        String key = Json.text(event.at("/issue/key"));
        // An issue that the hub holds is of interest even in another project: it has moved there.
        List<String> ids = issueIds(event)
                .filter(id -> key.isEmpty()
                        || scope.reads(Ticket.projectOf(key))
                        || inventory.synced(id).isPresent()
                        || settings.taskProject()
                                .filter(Ticket.projectOf(key)::equals)
                                .isPresent())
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
