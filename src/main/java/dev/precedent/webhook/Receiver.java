package dev.precedent.webhook;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Secret;
import dev.precedent.common.Unavailable;
import dev.precedent.common.Urls;
import dev.precedent.mailbox.Refused;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;

/** Somebody else's webhook, to which requests are signed as Standard Webhooks describes. */
final class Receiver {
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final String name;
    private final String settings;
    private final String url;
    private final Secret secret;
    private final Clock clock;

    /** @param settings what the names of its settings start with */
    Receiver(String name, String settings, String url, Secret secret, Clock clock) {
        this.name = name;
        this.settings = settings;
        this.url = url;
        this.secret = secret;
        this.clock = clock;
    }

    /** The URL, which may be empty. */
    static String checked(String url, Secret secret, String settings) {
        if (!Urls.base(url.replaceFirst("\\?.*", ""), settings + "_URL").isEmpty() && !secret.isSet()) {
            throw new InvalidInput(
                    "%s_URL is set, so %s_SECRET must be too: its requests are signed".formatted(settings, settings));
        }
        return url.strip();
    }

    /** @param id the same on every try */
    void post(String id, String type, byte[] body) throws InterruptedException {
        String now = Long.toString(clock.instant().getEpochSecond());
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .timeout(Duration.ofSeconds(15))
                .header("Content-Type", type)
                .header("webhook-id", id)
                .header("webhook-timestamp", now)
                .header("webhook-signature", Sender.standardSignature(secret, id, now, body))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        int status;
        try {
            status = http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
        } catch (IOException e) {
            throw new Unavailable("%s cannot be reached (%s); check %s_URL"
                    .formatted(name, e.getClass().getSimpleName(), settings));
        }
        if (status == 408 || status == 429 || status >= 500) {
            throw new Unavailable(name + " answered " + status);
        }
        if (status >= 300) {
            throw new Refused("%s answered %d; check %s_URL and _SECRET".formatted(name, status, settings));
        }
    }
}
