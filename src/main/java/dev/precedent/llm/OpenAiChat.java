package dev.precedent.llm;

import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.core.JsonValue;
import com.openai.errors.OpenAIException;
import com.openai.errors.OpenAIIoException;
import com.openai.errors.OpenAIServiceException;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import dev.precedent.common.Causes;
import dev.precedent.common.Json;
import dev.precedent.model.LanguageModel.Chat;
import dev.precedent.model.LanguageModel.Ending;
import dev.precedent.model.LanguageModel.Reply;
import dev.precedent.model.LanguageModel.Turn;
import dev.precedent.model.LlmSettings;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One chat completion, by the SDK that camel-openai wraps. A server's own words may quote the prompt, so they are read and never passed on. */
@Component
@ConditionalOnBooleanProperty("hub.llm")
public final class OpenAiChat implements AutoCloseable {
    private static final Duration NO_QUOTA_REST = Duration.ofHours(1);
    private static final int POOLED_CONNECTIONS = 5;
    private static final Duration LONGEST_REST = Duration.ofDays(1);
    private static final Pattern TOO_LONG = Pattern.compile(
            "exceed_context_size|context_length_exceeded|context (?:length|size|window)|reduce the length|request too large");

    private final LlmSettings settings;
    private final Map<LlmSettings.Server, OpenAIClient> clients = new ConcurrentHashMap<>();
    private final Map<LlmSettings.Server, Dialect> dialects = new ConcurrentHashMap<>();

    OpenAiChat(LlmSettings settings) {
        this.settings = settings;
    }

    public Reply complete(Chat chat) {
        Dialect dialect = dialects.getOrDefault(chat.server(), Dialect.USUAL);
        int broken = 0;
        while (true) {
            ObjectNode request = dialect.request(chat);
            try {
                Reply reply = read(send(chat, request), request);
                dialects.put(chat.server(), dialect);
                return reply;
            } catch (OpenAIServiceException e) {
                String complaint = (e.getMessage() + " " + e.body()).toLowerCase(Locale.ROOT);
                Reply refusal = refusal(chat, e, complaint, request);
                Optional<Dialect> other = dialect.after(complaint).filter(any -> refusal.ending() == Ending.REJECTED);
                if (other.isEmpty()) {
                    return refusal;
                }
                dialect = other.get();
            } catch (OpenAIIoException | JacksonIOException e) {
                if (Causes.find(e, InterruptedIOException.class).isPresent()) {
                    // The prompt may have been read and billed. Without a rest, each job in the queue would wait out
                    // its own time-out.
                    return new Reply(
                            Ending.UNAVAILABLE,
                            "did not answer within PRECEDENT_LLM_TIMEOUT",
                            request,
                            OptionalLong.empty(),
                            settings.retry().dividedBy(2));
                }
                // The SDK keeps connections that the server has since closed, and does not try a fresh one by itself.
                if (++broken > POOLED_CONNECTIONS
                        || Causes.find(e, ConnectException.class).isPresent()) {
                    String kind = e.getCause() == null
                            ? ""
                            : " (" + e.getCause().getClass().getSimpleName() + ")";
                    return unbilled(
                            Ending.UNAVAILABLE,
                            "cannot be reached" + kind + "; check " + setting(chat, "URL"),
                            request,
                            Duration.ZERO);
                }
            } catch (OpenAIException | JacksonException e) {
                return notACompletion(request);
            }
        }
    }

    /** The reply is read as plain JSON, since compatible servers leave out fields that the SDK's types require. */
    private JsonNode send(Chat chat, ObjectNode request) {
        var parameters =
                ChatCompletionCreateParams.builder().model(chat.server().model());
        for (Turn turn : chat.turns()) {
            switch (turn.role()) {
                case SYSTEM -> parameters.addSystemMessage(turn.content());
                case USER -> parameters.addUserMessage(turn.content());
                case ASSISTANT -> parameters.addAssistantMessage(turn.content());
            }
        }
        request.deepCopy()
                .without(List.of("model", "messages"))
                .properties()
                .forEach(field -> parameters.putAdditionalBodyProperty(
                        field.getKey(), JsonValue.from(Json.MAPPER.treeToValue(field.getValue(), Object.class))));
        try (var response = clients.computeIfAbsent(chat.server(), this::client)
                .chat()
                .completions()
                .withRawResponse()
                .create(parameters.build())) {
            return Json.REQUESTS.readTree(response.body());
        }
    }

    private static Reply read(JsonNode completion, ObjectNode request) {
        JsonNode choice = completion.path("choices").path(0);
        if (!choice.path("message").isObject()) {
            return notACompletion(request);
        }
        long used = Math.max(
                completion.at("/usage/total_tokens").asLong(0),
                completion.at("/usage/prompt_tokens").asLong(0)
                        + completion.at("/usage/completion_tokens").asLong(0));
        OptionalLong tokens = used > 0 ? OptionalLong.of(used) : OptionalLong.empty();
        String finish = Json.text(choice.path("finish_reason"));
        if (finish.equals("content_filter") || Json.firstText(choice.at("/message/refusal")) != null) {
            return new Reply(Ending.REFUSED, "refused to answer", request, tokens, Duration.ZERO);
        }
        return new Reply(
                finish.equals("length") ? Ending.CUT_OFF : Ending.ANSWERED,
                Json.text(choice.at("/message/content")),
                request,
                tokens,
                Duration.ZERO);
    }

    private Reply refusal(Chat chat, OpenAIServiceException error, String complaint, ObjectNode request) {
        int status = error.statusCode();
        if (complaint.contains("json_validate_failed")) {
            return new Reply(Ending.MALFORMED, "", request, OptionalLong.empty(), Duration.ZERO);
        }
        if (complaint.contains("insufficient_quota")) {
            return unbilled(
                    Ending.UNAVAILABLE, "has no quota left; check the account's billing", request, NO_QUOTA_REST);
        }
        if (status == 429) {
            return unbilled(
                    Ending.UNAVAILABLE,
                    "is over its rate limit",
                    request,
                    retryAfter(error).orElse(settings.retry().dividedBy(6)));
        }
        // Groq answers 413 when the prompt and the cap together are above its allowance for a minute.
        if (status == 413 || TOO_LONG.matcher(complaint).find()) {
            return unbilled(Ending.TOO_LONG, "finds the prompt too long", request, Duration.ZERO);
        }
        return switch (status) {
            case 400, 422 ->
                unbilled(Ending.REJECTED, "answered " + status + " to the request", request, Duration.ZERO);
            case 401, 403 ->
                unbilled(
                        Ending.UNAVAILABLE,
                        "answered " + status + "; check " + setting(chat, "KEY"),
                        request,
                        Duration.ZERO);
            case 404 ->
                unbilled(
                        Ending.UNAVAILABLE,
                        "answered 404; check its name, and that its URL ends in /v1",
                        request,
                        Duration.ZERO);
            default ->
                unbilled(
                        Ending.UNAVAILABLE,
                        "answered " + status,
                        request,
                        retryAfter(error).orElse(Duration.ZERO));
        };
    }

    private static Optional<Duration> retryAfter(OpenAIServiceException error) {
        return Stream.of(Map.entry("retry-after-ms", 1), Map.entry("retry-after", 1000))
                .flatMap(header -> error.headers().values(header.getKey()).stream()
                        .filter(value -> value.matches("\\d{1,9}(?:\\.\\d+)?"))
                        .map(value -> Duration.ofMillis((long) (Double.parseDouble(value) * header.getValue()))))
                .findFirst()
                .map(wait -> Collections.min(List.of(wait, LONGEST_REST)));
    }

    private static Reply notACompletion(ObjectNode request) {
        return unbilled(
                Ending.UNAVAILABLE,
                "answered with something that is no chat completion; check its URL",
                request,
                Duration.ZERO);
    }

    private static Reply unbilled(Ending ending, String cause, ObjectNode request, Duration rest) {
        return new Reply(ending, cause, request, OptionalLong.of(0), rest);
    }

    private String setting(Chat chat, String name) {
        return (chat.server().url().equals(settings.url()) ? "PRECEDENT_LLM_" : "PRECEDENT_LLM_SECOND_") + name;
    }

    private OpenAIClient client(LlmSettings.Server server) {
        return OpenAIOkHttpClient.builder()
                .baseUrl(server.url())
                // Local servers want no key, but the SDK does.
                .apiKey(server.key().isSet() ? server.key().value() : "none")
                .timeout(settings.timeout())
                .maxRetries(0)
                .build();
    }

    @Override
    public void close() {
        clients.values().forEach(OpenAIClient::close);
    }
}
