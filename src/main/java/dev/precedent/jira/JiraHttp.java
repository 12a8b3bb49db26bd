package dev.precedent.jira;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.common.Causes;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.common.Unavailable;
import dev.precedent.routing.Routes;
import java.net.ConnectException;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.hc.client5.http.ConnectTimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * One request to Jira, through routes/jira-http.yaml. {@link Unavailable} always means that Jira did nothing; a
 * {@link JiraError} says whether it may have.
 */
@Component
final class JiraHttp {
    private static final Duration DEFAULT_PAUSE = Duration.ofSeconds(5);
    /** A read waits out pauses up to this long, so that a long search is not started over each time. */
    private static final Duration SHORT_PAUSE = Duration.ofSeconds(15);

    private static final int READ_TRIES = 5;
    private static final List<Class<? extends Throwable>> NEVER_SENT = List.of(
            ConnectException.class,
            ConnectTimeoutException.class,
            UnknownHostException.class,
            SSLHandshakeException.class);

    /** @param date the time on Jira's own clock */
    record Reply(JsonNode body, Instant date) {}

    private final JiraSettings settings;
    private final Routes routes;
    private final Clock clock;
    private final AtomicReference<Instant> pausedUntil = new AtomicReference<>(Instant.EPOCH);

    JiraHttp(JiraSettings settings, Routes routes, Clock clock) {
        this.settings = settings;
        this.routes = routes;
        this.clock = clock;
    }

    /** A path under the REST API, with each value encoded into its %s. */
    static String api(String template, Object... values) {
        Object[] encoded = Stream.of(values)
                .map(value -> URLEncoder.encode(value.toString(), UTF_8).replace("+", "%20"))
                .toArray();
        return (template.startsWith("/") ? "" : "/rest/api/2/") + template.formatted(encoded);
    }

    JsonNode get(String path) {
        return read(path).body();
    }

    /** Empty if Jira says 404. */
    Optional<JsonNode> find(String path) {
        try {
            return Optional.of(get(path));
        } catch (JiraError e) {
            if (e.status() == 404) {
                return Optional.empty();
            }
            throw e;
        }
    }

    Reply read(String path) {
        for (int tries = 1; ; tries++) {
            try {
                return send("GET", path, null);
            } catch (Unavailable e) {
                if (e.retryAfter().isZero() || e.retryAfter().compareTo(SHORT_PAUSE) > 0 || tries == READ_TRIES) {
                    throw e;
                }
                sleep(e);
            }
        }
    }

    JsonNode write(String method, String path, @Nullable JsonNode body) {
        return send(method, path, body).body();
    }

    private Reply send(String method, String path, @Nullable JsonNode body) {
        Duration pause = Duration.between(clock.instant(), pausedUntil.get());
        if (pause.compareTo(Duration.ZERO) > 0) {
            throw throttled(pause);
        }
        String[] target = path.split("\\?", 2);
        Map<String, Object> headers = new HashMap<>(Map.of(
                Exchange.HTTP_METHOD,
                method,
                Exchange.HTTP_PATH,
                target[0],
                "Authorization",
                authorization(),
                "Accept",
                "application/json",
                Exchange.CONTENT_TYPE,
                "application/json; charset=UTF-8"));
        if (target.length > 1) {
            headers.put(Exchange.HTTP_RAW_QUERY, target[1]);
        }
        Exchange exchange =
                routes.exchange("jira-http", body == null ? null : Json.MAPPER.writeValueAsBytes(body), headers);
        Exception failure = exchange.getException();
        if (failure == null) {
            return reply(method + " " + target[0], exchange.getMessage());
        }
        if (Causes.find(failure, SSLHandshakeException.class).isPresent()) {
            throw new Unavailable(
                    "Jira's certificate is not trusted; set PRECEDENT_JIRA_CA to its authority's PEM file", failure);
        }
        if (method.equals("GET")
                || NEVER_SENT.stream()
                        .anyMatch(type -> Causes.find(failure, type).isPresent())) {
            throw new Unavailable("Jira cannot be reached at " + settings.url(), failure);
        }
        throw new JiraError(
                JiraError.NO_REPLY,
                "Jira's reply to " + method + " " + target[0] + " was lost: " + Causes.describe(failure));
    }

    private Reply reply(String request, Message reply) {
        int status = Integer.parseInt(header(reply, Exchange.HTTP_RESPONSE_CODE));
        // Calls that allow anonymous access answer a dead token with 200 and nothing in it; only this header tells.
        String login = header(reply, "X-Seraph-LoginReason");
        if (login.contains("AUTHENTICATION_DENIED")) {
            throw new Unavailable("Jira has locked the account after failed logins (authentication denied); "
                    + "sign in once in a browser to answer its CAPTCHA");
        }
        if (status == 401 || login.contains("AUTHENTICATED_FAILED")) {
            throw new Unavailable(
                    "Jira rejects the credentials (authentication failed): the token has expired or is wrong; "
                            + "check PRECEDENT_JIRA_TOKEN and PRECEDENT_JIRA_USER. A scoped token needs the URL https://api.atlassian.com/ex/jira/CLOUD_ID");
        }
        if (status == 407) {
            throw new Unavailable("The proxy rejects the credentials; check PRECEDENT_JIRA_PROXY_USER and _PASSWORD");
        }
        String retryAfter = header(reply, "Retry-After").strip();
        if (status == 429 || (status == 503 && !retryAfter.isEmpty())) {
            Duration pause = pause(retryAfter);
            pausedUntil.accumulateAndGet(clock.instant().plus(pause), (one, other) -> one.isAfter(other) ? one : other);
            throw throttled(pause);
        }
        if (request.startsWith("GET") && status >= 502 && status <= 504) {
            throw new Unavailable("Jira is down: it answered " + status);
        }
        if (status == 500 && request.startsWith("GET")) {
            // One broken issue must not be taken for an outage, nor an outage for a broken issue.
            if (request.endsWith("/myself")) {
                throw new Unavailable("Jira is down: it answered 500");
            }
            send("GET", api("myself"), null);
        }
        Optional<JsonNode> json = json(reply.getBody(byte[].class));
        if (status >= 300) {
            throw new JiraError(
                    status,
                    "Jira answered " + status + " to " + request
                            + json.map(JiraHttp::complaints).orElse(""));
        }
        JsonNode body = json.orElseThrow(() -> new JiraError(
                JiraError.NO_REPLY,
                "Jira's answer to " + request
                        + " is not JSON; is a sign-in page or proxy in the way of PRECEDENT_JIRA_URL?"));
        return new Reply(body, httpDate(header(reply, "Date")).orElseGet(clock::instant));
    }

    private static String header(Message reply, String name) {
        return Objects.toString(reply.getHeader(name), "");
    }

    private String authorization() {
        String token = settings.token().value();
        return settings.user().isEmpty()
                ? "Bearer " + token
                : "Basic " + Base64.getEncoder().encodeToString((settings.user() + ":" + token).getBytes(UTF_8));
    }

    private Duration pause(String retryAfter) {
        Duration asked = retryAfter.matches("\\d{1,6}")
                ? Duration.ofSeconds(Long.parseLong(retryAfter))
                : httpDate(retryAfter)
                        .map(time -> Duration.between(clock.instant(), time))
                        .orElse(DEFAULT_PAUSE);
        return Collections.max(List.of(asked, Duration.ofMillis(50)));
    }

    private static Unavailable throttled(Duration pause) {
        return new Unavailable(
                "Jira has asked the hub to slow down (rate limit), and it is waiting", pause.plusMillis(5));
    }

    private static Optional<Instant> httpDate(String text) {
        try {
            return Optional.of(ZonedDateTime.parse(text, DateTimeFormatter.RFC_1123_DATE_TIME)
                    .toInstant());
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private static Optional<JsonNode> json(byte @Nullable [] body) {
        try {
            return Optional.of(Json.MAPPER.readTree(body == null ? new byte[0] : body));
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    private static String complaints(JsonNode error) {
        String text = Stream.concat(
                        error.path("errorMessages").valueStream().map(Json::text),
                        error.path("errors")
                                .propertyStream()
                                .map(field -> field.getKey() + ": " + Json.text(field.getValue())))
                .collect(joining("; "));
        return text.isEmpty() ? "" : ": " + Excerpt.of(text, 300);
    }

    private static void sleep(Unavailable pause) {
        try {
            Thread.sleep(pause.retryAfter().toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw pause;
        }
    }
}
