package dev.precedent.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Json;
import dev.precedent.common.Secret;
import dev.precedent.jira.JiraSettings;
import dev.precedent.jira.JiraWebhooks;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Webhooks carry their sender's signature instead of the API token. */
@RestController
@RequestMapping("/webhooks")
class WebhookController {
    record Receipt(boolean stored, @Nullable String ignoredBecause) {}

    private final JiraWebhooks jira;
    private final Secret jiraSecret;

    WebhookController(JiraWebhooks jira, JiraSettings jiraSettings, WebhookSettings settings) {
        this.jira = jira;
        this.jiraSecret = jiraSettings.webhookSecret().isSet() ? jiraSettings.webhookSecret() : settings.secret();
    }

    @PostMapping("/jira")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Receipt jira(HttpServletRequest request) throws IOException {
        if (!jiraSecret.isSet()) {
            throw refusal(HttpStatus.UNAUTHORIZED, "Webhooks are refused until PRECEDENT_WEBHOOK_SECRET is set.");
        }
        byte[] body = request.getInputStream().readNBytes(Json.MAX_REQUEST_BYTES + 1);
        if (body.length > Json.MAX_REQUEST_BYTES) {
            throw refusal(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "A webhook may be at most " + (Json.MAX_REQUEST_BYTES >> 20) + " MB.");
        }
        String given = requireNonNullElse(request.getHeader("X-Hub-Signature"), "")
                .strip()
                .toLowerCase(Locale.ROOT);
        if (!new Secret("sha256=" + hmac(jiraSecret, body)).matches(given)) {
            throw refusal(
                    HttpStatus.UNAUTHORIZED,
                    "X-Hub-Signature must be sha256= and the HMAC of the body under the webhook's secret.");
        }
        Optional<String> ignored = jira.receive(body);
        return new Receipt(ignored.isEmpty(), ignored.orElse(null));
    }

    private static String hmac(Secret secret, byte[] body) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.value().getBytes(UTF_8), mac.getAlgorithm()));
            return HexFormat.of().formatHex(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java runtime has HmacSHA256", e);
        }
    }

    private static ErrorResponseException refusal(HttpStatus status, String detail) {
        return new ErrorResponseException(status, ProblemDetail.forStatusAndDetail(status, detail), null);
    }
}
