package dev.precedent.webhook;

import dev.precedent.common.Json;
import dev.precedent.common.Unavailable;
import dev.precedent.conversation.Dials;
import dev.precedent.mailbox.Refused;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;

/** Posts an order to the dialler, signed as Standard Webhooks describes. */
@Component
@ConditionalOnBooleanProperty("hub.dialling")
public final class Dialler {
    private final DiallerSettings settings;
    private final Clock clock;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    Dialler(DiallerSettings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
    }

    public void send(Dials.Order order) throws InterruptedException {
        byte[] body = Json.REQUESTS.writeValueAsBytes(order);
        String now = Long.toString(clock.instant().getEpochSecond());
        HttpRequest request = HttpRequest.newBuilder(URI.create(settings.url()))
                .timeout(Duration.ofSeconds(15))
                .header("Content-Type", "application/json")
                .header("webhook-id", order.id())
                .header("webhook-timestamp", now)
                .header("webhook-signature", Sender.standardSignature(settings.secret(), order.id(), now, body))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        int status;
        try {
            status = http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
        } catch (IOException e) {
            throw new Unavailable("The dialler cannot be reached ("
                    + e.getClass().getSimpleName() + "); check PRECEDENT_DIALLER_URL");
        }
        if (status == 429 || status >= 500) {
            throw new Unavailable("The dialler answered " + status);
        }
        if (status >= 300) {
            throw new Refused("The dialler answered " + status + "; check PRECEDENT_DIALLER_URL and _SECRET");
        }
    }
}
