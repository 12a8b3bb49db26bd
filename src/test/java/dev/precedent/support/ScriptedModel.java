package dev.precedent.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.precedent.common.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An OpenAI-compatible server on loopback, whose answers and faults the test scripts. */
public final class ScriptedModel implements AutoCloseable {
    public record Response(int status, String body, Map<String, String> headers) {}

    public static final Response HANG_UP = new Response(0, "", Map.of());

    public final List<JsonNode> requests = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private volatile Function<JsonNode, Response> script = request -> error(500, "not scripted");

    public ScriptedModel() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/v1/chat/completions", exchange -> {
            try (exchange) {
                JsonNode request =
                        Json.MAPPER.readTree(exchange.getRequestBody().readAllBytes());
                requests.add(request);
                Response response = script.apply(request);
                if (response.equals(HANG_UP)) {
                    return;
                }
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                response.headers().forEach(exchange.getResponseHeaders()::set);
                exchange.sendResponseHeaders(response.status(), 0);
                exchange.getResponseBody().write(response.body().getBytes(UTF_8));
            }
        });
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
    }

    /** Answers other paths, such as those for audio, given the path and the body. */
    public void serve(String prefix, BiFunction<String, byte[], byte[]> answers) {
        server.createContext(prefix, exchange -> {
            try (exchange) {
                byte[] answer = answers.apply(
                        exchange.getRequestURI().getPath(),
                        exchange.getRequestBody().readAllBytes());
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(answer);
            }
        });
    }

    /** Also forgets the requests so far. */
    public void script(Function<JsonNode, Response> answers) {
        requests.clear();
        script = answers;
    }

    /** One response for each call; the last one repeats. */
    public void script(Response... responses) {
        AtomicInteger calls = new AtomicInteger();
        script(request -> responses[Math.min(calls.getAndIncrement(), responses.length - 1)]);
    }

    /** Single quotes stand for double ones. */
    public static Response says(String content) {
        return completion(content.replace('\'', '"'), null, "stop");
    }

    public static Response completion(String content, String refusal, String finishReason) {
        ObjectNode completion = Json.object();
        completion.putObject("usage").put("prompt_tokens", 900).put("completion_tokens", 100);
        completion
                .putArray("choices")
                .addObject()
                .put("finish_reason", finishReason)
                .putObject("message")
                .put("content", content)
                .put("refusal", refusal);
        return new Response(200, completion.toString(), Map.of());
    }

    public static Response error(int status, String message) {
        return new Response(
                status,
                Json.object()
                        .set("error", Json.object().put("message", message))
                        .toString(),
                Map.of());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
