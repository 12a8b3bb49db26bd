package dev.precedent.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.access.Open;
import dev.precedent.common.Json;
import dev.precedent.common.Secret;
import dev.precedent.jira.JiraSettings;
import dev.precedent.jira.JiraWebhooks;
import dev.precedent.webhook.Delivery;
import dev.precedent.webhook.Sender;
import dev.precedent.webhook.WebhookSettings;
import dev.precedent.webhook.Webhooks;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Clock;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Webhooks carry their sender's own proof instead of the API token. */
@RestController
class WebhookController {
    record Receipt(boolean stored, @Nullable String ignoredBecause) {}

    private final JiraWebhooks jira;
    private final Webhooks webhooks;
    private final Map<Sender, Secret> own;
    private final Secret shared;
    private final Clock clock;

    WebhookController(
            JiraWebhooks jira, Webhooks webhooks, JiraSettings jiraSettings, WebhookSettings settings, Clock clock) {
        this.jira = jira;
        this.webhooks = webhooks;
        this.own = Map.of(
                Sender.JIRA,
                jiraSettings.webhookSecret(),
                Sender.GITHUB,
                settings.github(),
                Sender.GITLAB,
                settings.gitlab(),
                Sender.JENKINS,
                settings.jenkins());
        this.shared = settings.secret();
        this.clock = clock;
    }

    @PostMapping("/webhooks/{name:jira|github|gitlab|jenkins}")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Open
    Receipt receive(@PathVariable String name, HttpServletRequest request) throws IOException {
        Sender sender = Sender.valueOf(name.toUpperCase(Locale.ROOT));
        Secret secret =
                Optional.ofNullable(own.get(sender)).filter(Secret::isSet).orElse(shared);
        if (!secret.isSet()) {
            throw refusal(HttpStatus.UNAUTHORIZED, "Webhooks are refused until PRECEDENT_WEBHOOK_SECRET is set.");
        }
        byte[] body = request.getInputStream().readNBytes(Json.MAX_REQUEST_BYTES + 1);
        if (body.length > Json.MAX_REQUEST_BYTES) {
            throw refusal(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "A webhook may be at most " + (Json.MAX_REQUEST_BYTES >> 20) + " MB.");
        }
        UnaryOperator<String> header = wanted -> requireNonNullElse(request.getHeader(wanted), "");
        if (!sender.proves(secret, header, body)) {
            throw refusal(HttpStatus.UNAUTHORIZED, sender.demand());
        }
        Delivery delivery =
                new Delivery(sender, header.apply("X-GitHub-Event"), new String(body, UTF_8), clock.instant());
        String id = Stream.of("X-GitHub-Delivery", "Idempotency-Key", "webhook-id", "X-Atlassian-Webhook-Identifier")
                .map(header)
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
        Optional<String> ignored = sender == Sender.JIRA ? jira.receive(delivery, id) : webhooks.receive(delivery, id);
        return new Receipt(ignored.isEmpty(), ignored.orElse(null));
    }

    private static ErrorResponseException refusal(HttpStatus status, String detail) {
        return new ErrorResponseException(status, ProblemDetail.forStatusAndDetail(status, detail), null);
    }
}
