package dev.precedent.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.precedent.common.Json;
import dev.precedent.simulator.Call.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The HTTP server in front of a {@link Site}. Tests put faults in between with {@link #intercept}. */
public final class SimulatedJira implements AutoCloseable {
    public static final String USER = "precedent@example.com";

    /** Answers a call itself, or passes it on. */
    public interface Interceptor {
        Reply handle(Call call, Supplier<Reply> jira);
    }

    static {
        // Otherwise each reply on a kept-alive connection waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(6);
    private final Site site;
    private final RestApi api;
    private final String token = UUID.randomUUID().toString();
    private volatile Interceptor interceptor = (call, jira) -> jira.get();
    private volatile boolean tokenAlive = true;

    public SimulatedJira(Flavour flavour) {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        site = new Site(flavour);
        api = new RestApi(site, "http://127.0.0.1:" + server.getAddress().getPort());
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    public Site site() {
        return site;
    }

    public String url() {
        return api.baseUrl();
    }

    /** The hub's settings for reaching this Jira. */
    public Map<String, String> settings() {
        return Map.of(
                "precedent.jira.url",
                url(),
                "precedent.jira.user",
                site.isCloud() ? USER : "",
                "precedent.jira.token",
                token);
    }

    public void intercept(Interceptor interceptor) {
        this.interceptor = interceptor;
    }

    public void setTokenAlive(boolean alive) {
        tokenAlive = alive;
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (path.equals("/")
                    || (path.startsWith("/browse/")
                            && String.valueOf(exchange.getRequestHeaders().getFirst("Accept"))
                                    .contains("text/html"))) {
                exchange.getResponseHeaders().set("Content-Type", "text/html; charset=UTF-8");
                send(exchange, 200, Browser.page(site, path).getBytes(UTF_8));
                return;
            }
            if (path.startsWith("/browse/")) {
                byte[] page =
                        Printout.of(site, path.substring("/browse/".length())).getBytes(UTF_8);
                exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=UTF-8");
                exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
                send(exchange, 200, page);
                return;
            }
            Call call = call(exchange);
            Reply reply = interceptor.handle(call, () -> isSignedIn(call) ? api.answer(call) : anonymous(call));
            if (!reply.equals(Reply.LOST)) {
                reply.headers().forEach(exchange.getResponseHeaders()::set);
                exchange.getResponseHeaders().set("Content-Type", "application/json;charset=UTF-8");
                send(
                        exchange,
                        reply.status(),
                        reply.body() == null ? new byte[0] : Json.MAPPER.writeValueAsBytes(reply.body()));
            }
        }
    }

    private boolean isSignedIn(Call call) {
        String expected = site.isCloud()
                ? "Basic " + Base64.getEncoder().encodeToString((USER + ":" + token).getBytes(UTF_8))
                : "Bearer " + token;
        return tokenAlive && call.authorization().equals(expected);
    }

    /** Jira treats a bad token as no token: a search succeeds, with nothing in it. */
    private Reply anonymous(Call call) {
        Reply reply;
        if (call.path().contains("/search")) {
            ObjectNode nothing = Json.object().put("isLast", true).put("total", 0);
            nothing.putArray("issues");
            reply = Reply.of(200, nothing);
        } else if (call.path().endsWith("/serverInfo")) {
            reply = api.answer(call);
        } else {
            reply = call.path().endsWith("/myself") || call.isWrite()
                    ? Reply.error(401, "Client must be authenticated to access this resource.")
                    : Reply.error(404, "It does not exist, or you do not have permission to see it.");
        }
        return new Reply(reply.status(), reply.body(), Map.of("X-Seraph-LoginReason", "AUTHENTICATED_FAILED"));
    }

    private static Call call(HttpExchange exchange) throws IOException {
        Map<String, List<String>> query = Stream.of(
                        requireNonNullElse(exchange.getRequestURI().getRawQuery(), "")
                                .split("&", -1))
                .map(pair -> pair.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.groupingBy(
                        pair -> pair[0],
                        Collectors.mapping(pair -> URLDecoder.decode(pair[1], UTF_8), Collectors.toList())));
        return new Call(
                exchange.getRequestMethod(),
                // A scoped token goes through Atlassian's gateway, under this prefix.
                exchange.getRequestURI().getPath().replaceFirst("^/ex/jira/[^/]+", ""),
                query,
                Json.MAPPER.readTree(exchange.getRequestBody().readAllBytes()),
                requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), ""));
    }

    private static void send(HttpExchange exchange, int status, byte[] body) throws IOException {
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
