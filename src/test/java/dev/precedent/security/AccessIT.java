package dev.precedent.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.access.Needs;
import dev.precedent.access.Sessions;
import dev.precedent.common.Json;
import dev.precedent.customer.Accounts;
import dev.precedent.ledger.Ledger;
import dev.precedent.support.Canaries;
import dev.precedent.support.TestHub;
import dev.precedent.support.Visitor;
import dev.precedent.ticket.Party;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AccessIT {
    /** The least role for every route, stated apart from the code; "+" marks those that a bound token may use too. */
    private static final Map<String, String> LEAST = table("""
            viewer+ POST /api/v1/recall, POST /api/v1/recommendations, GET /api/v1/customers/{id}/brief, POST /api/v1/memories/recall, GET /api/v1/tickets/{key}, GET /api/v1/conversations/{id}, POST /mcp
            viewer GET /api/v1/articles/{id}, GET /api/v1/status, GET /api/v1/messages, GET /api/v1/callbacks, GET /api/v1/callbacks/{id}, GET /api/v1/memories/{id}, GET /api/v1/model, GET /api/v1/releases, POST /api/v1/releases/preview
            viewer GET /api/v1/themes, GET /api/v1/themes/{label}, GET /api/v1/conversations, GET /api/v1/playbook
            agent+ POST /api/v1/memories, POST /api/v1/conversations, POST /api/v1/conversations/{id}/turns, POST /api/v1/conversations/{id}/end
            agent+ POST /api/v1/conversations/{id}/notice, POST /api/v1/conversations/{id}/transcription, POST /api/v1/conversations/{id}/speech
            agent PUT /api/v1/articles/{id}, DELETE /api/v1/articles/{id}, POST /api/v1/tickets/{key}/note/unhelpful
            agent PUT /api/v1/tickets/{key}, PUT /api/v1/tickets/{key}/themes, POST /api/v1/outcomes, PUT /api/v1/customers/{id}, POST /api/v1/transcripts
            agent POST /api/v1/memories/{id}/correct, POST /api/v1/memories/{id}/annotate, POST /api/v1/memories/{id}/retire, POST /api/v1/memories/{id}/restore
            agent POST /api/v1/callbacks/{id}/approve, POST /api/v1/callbacks/{id}/reject, POST /api/v1/callbacks/{id}/result, POST /api/v1/callbacks/{id}/dial
            admin POST /api/v1/releases, POST /api/v1/releases/withdraw, POST /api/v1/pause, DELETE /api/v1/pause, DELETE /api/v1/alarm, POST /api/v1/messages/{id}/replay, DELETE /api/v1/messages/{id}
            admin POST /api/v1/themes, POST /api/v1/theme-proposals, POST /api/v1/themes/{label}/approve, POST /api/v1/themes/{label}/reject, POST /api/v1/themes/{label}/rename, POST /api/v1/themes/{label}/merge
            admin POST /api/v1/model/retry, POST /api/v1/model/history, DELETE /api/v1/model/history, GET /api/v1/prompts, GET /api/v1/prompts/{id}
            admin DELETE /api/v1/customers/{id}, POST /customer/erase
            admin GET /api/v1/tokens, POST /api/v1/tokens, DELETE /api/v1/tokens/{id}, GET /api/v1/audit, POST /api/v1/playbook/{id}/approve, POST /api/v1/playbook/{id}/reject
            viewer GET /, GET /resolve, POST /resolve, GET /ticket, GET /customers, GET /customer, GET /callbacks, GET /callbacks.csv, GET /callbacks/{id}, GET /releases, POST /releases
            viewer GET /conversations, GET /conversations/{id}, GET /playbook, GET /themes, GET /activity, POST /sign-out
            agent POST /ticket/unhelpful, POST /resolve/outcome, POST /memories/{id}/correct, POST /memories/{id}/retire, POST /memories/{id}/restore, POST /callbacks/decide, POST /callbacks/{id}/result, POST /callbacks/{id}/dial
            agent POST /conversations, POST /conversations/{id}/turns, POST /conversations/{id}/end, POST /conversations/{id}/notice, POST /conversations/{id}/transcription, POST /conversations/{id}/speech
            admin POST /pause, POST /alarm, POST /releases/publish, POST /releases/withdraw, POST /playbook/{id}, GET /activity/audit, POST /activity/{id}/retry, POST /activity/{id}/discard, GET /access, POST /access, POST /access/{id}/revoke
            admin POST /themes/propose, POST /themes/approve, POST /themes/reject, POST /themes/rename, POST /themes/merge
            open GET /sign-in, POST /sign-in, GET /sign-in/team, POST /webhooks/{name:jira|github|gitlab|jenkins}""");

    private static final List<String> ROLES = List.of("viewer", "agent", "admin");

    private TestHub hub;

    @BeforeAll
    void start(@TempDir Path data) {
        hub = new TestHub(data).set("access.requests-per-minute", "400").start();
        Canaries.plant(hub);
    }

    @AfterAll
    void stop() {
        hub.close();
    }

    @Test
    void everyRouteIsTriedUnderEveryRole() {
        assertThat(routes().keySet()).containsExactlyInAnyOrderElementsOf(LEAST.keySet());
        for (String role : ROLES) {
            String token = hub.token(role, null);
            String bound = role.equals("admin") ? null : hub.token(role, "acme");
            Visitor person = new Visitor(hub).signIn(token);
            guarded().forEach((route, least) -> {
                String method = route.split(" ", 2)[0];
                String path = path(route);
                boolean allowed = ROLES.indexOf(role) >= ROLES.indexOf(least.replace("+", ""));
                check(
                        route + " with the token of " + role,
                        hub.bearing(token, method, path, "{}").status(),
                        allowed);
                if (bound != null) {
                    check(
                            route + " bound, as " + role,
                            hub.bearing(bound, method, path, "{}").status(),
                            allowed && least.endsWith("+"));
                }
                if (!path.matches("/(?:api|mcp|sign-out).*")) {
                    check(
                            route + " signed in as " + role,
                            person.send(method, path, "").statusCode(),
                            allowed);
                }
            });
        }
    }

    @Test
    void nothingButHealthSignInAndStaticFilesIsOpen(@TempDir Path data) {
        // A hub of its own, started afresh now and then, since a stranger's address gets only so many requests.
        try (TestHub fresh = new TestHub(data).start()) {
            List<String> routes = Stream.concat(
                            guarded().keySet().stream(), Stream.of("GET /v3/api-docs", "GET /actuator", "GET /nothing"))
                    .toList();
            Visitor stranger = new Visitor(fresh);
            for (int at = 0; at < routes.size(); at++) {
                if (at % 100 == 99) {
                    stranger = new Visitor(fresh.start());
                }
                String route = routes.get(at);
                HttpResponse<String> reply = stranger.send(route.split(" ", 2)[0], path(route), "");
                assertThat(reply.statusCode() + " " + Visitor.location(reply))
                        .as(route)
                        .matches("401 |302 /sign-in.*");
            }
            Visitor last = stranger;
            assertThat(Stream.of("/actuator/health/readiness", "/sign-in", "/static/console.css"))
                    .allSatisfy(path -> assertThat(last.get(path).statusCode()).isEqualTo(200));

            assertThat(IntStream.range(0, 200)
                            .map(n -> last.get("/api/v1/status").statusCode()))
                    .contains(429);
            assertThat(fresh.status().path("tickets").asInt())
                    .as("a stranger locks nobody out")
                    .isZero();
        }
    }

    @Test
    void aSignInLinkWorksOnce() {
        String link = "/sign-in?code=" + hub.part(Sessions.class).invite();
        Visitor first = new Visitor(hub);

        HttpResponse<String> signedIn = first.get(link);

        assertThat(signedIn.headers().allValues("Set-Cookie"))
                .anySatisfy(cookie -> assertThat(cookie).contains("HttpOnly", "SameSite=Lax"));
        assertThat(first.get("/access").statusCode()).isEqualTo(200);
        assertThat(first.get("/v3/api-docs").statusCode()).isEqualTo(200);
        assertThat(first.get("/api/v1/status").statusCode())
                .as("the API takes no cookie")
                .isEqualTo(401);
        assertThat(new Visitor(hub).get(link).body()).contains("has been used");
        first.post("/sign-out", "");
        assertThat(first.get("/access").statusCode()).isEqualTo(302);
    }

    @Test
    void aTokenIsStoredHashedAndRevokingItEndsItsSessionToo() {
        JsonNode issued = hub.post("tokens", "{'name': 'Robin', 'role': 'agent'}");
        String token = issued.path("token").asString();
        Visitor robin = new Visitor(hub).signIn(token);
        assertThat(hub.get("tokens").toString()).contains("Robin").doesNotContain(token);
        assertThat(hub.part(Ledger.class)
                        .sql("select * from api_token")
                        .query()
                        .listOfRows()
                        .toString())
                .doesNotContain(token.substring(5));
        assertThat(hub.send("POST", "tokens", "{'name': 'robin', 'role': 'viewer'}")
                        .status())
                .isEqualTo(400);
        assertThat(hub.send("POST", "tokens", "{'name': 'Bot', 'role': 'admin', 'customer': 'acme'}")
                        .status())
                .isEqualTo(400);
        assertThat(robin.get("/").statusCode()).isEqualTo(200);

        hub.send("DELETE", "tokens/" + issued.path("id").asLong(), "");

        assertThat(hub.bearing(token, "GET", "/api/v1/status", "").status()).isEqualTo(401);
        assertThat(robin.get("/").statusCode()).isEqualTo(302);
    }

    @Test
    void aForgedFormChangesNothingAndPagesHaveAStrictPolicy() {
        Visitor admin = new Visitor(hub).signIn(TestHub.TOKEN);
        hub.send("DELETE", "pause", "");

        assertThat(admin.forge("/pause", "paused=true").statusCode()).isEqualTo(403);

        assertThat(hub.status().path("paused").booleanValue()).isFalse();
        assertThat(admin.get("/")
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(Stream.of("//example.com", "https://example.com", "/%5Cexample.com"))
                .allSatisfy(elsewhere -> assertThat(
                                Visitor.location(admin.post("/pause", "paused=false&back=" + elsewhere)))
                        .isEqualTo("/"));
    }

    @Test
    void requestsAreLimitedForEachTokenButNotForAdmins() {
        String busy = hub.token("viewer", null);

        assertThat(IntStream.range(0, 2000)
                        .anyMatch(n ->
                                hub.bearing(busy, "GET", "/api/v1/playbook", "").status() == 429))
                .isTrue();

        assertThat(hub.bearing(hub.token("viewer", null), "GET", "/api/v1/playbook", "")
                        .status())
                .isEqualTo(200);
        assertThat(IntStream.range(0, 600)
                        .map(n -> hub.send("GET", "playbook", "").status()))
                .containsOnly(200);
    }

    @Test
    void aBodyThatIsTooLargeIsRefusedUnread() throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(hub.url()).getPort())) {
            socket.getOutputStream()
                    .write(("POST /api/v1/recall HTTP/1.1\r\nHost: hub\r\nAuthorization: Bearer " + TestHub.TOKEN
                                    + "\r\nContent-Length: 20000000\r\n\r\n")
                            .getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void everyChangeIsAuditedUnderItsCallersOwnName() {
        assertThat(routes().entrySet())
                .filteredOn(route -> route.getKey().matches("(?!GET)\\w+ /api/.*")
                        && route.getValue()
                                .getMethodAnnotation(Needs.class)
                                .audit()
                                .isEmpty())
                .extracting(route -> route.getKey().replaceFirst(".*/", ""))
                .as("routes that change nothing")
                .containsOnly("recall", "recommendations", "preview", "transcription", "speech");
        String token = hub.post("tokens", "{'name': 'Lee', 'role': 'agent'}")
                .path("token")
                .asString();

        JsonNode memory = hub.bearing(
                        token,
                        "POST",
                        "/api/v1/memories",
                        "{'customer': 'zenith', 'type': 'fact', 'text': 'Likes tea.', 'by': 'The boss'}")
                .json();
        hub.bearing(token, "POST", "/api/v1/memories/none/retire", "{}");
        new Visitor(hub).signIn(token).post("/memories/" + memory.path("id").asString() + "/retire", "");

        JsonNode entries = hub.get("audit").path("entries");
        assertThat(memory.path("source").asString()).isEqualTo("retained by The boss (through Lee)");
        assertThat(entries.valueStream()
                        .limit(4)
                        .map(entry -> entry.path("by").asString() + ": "
                                + entry.path("action").asString()))
                .containsExactly(
                        "Lee: Retired a memory", "Lee: Signed in", "Lee: Retained a memory", "admin: Created a token");
        assertThat(entries.toString()).contains(memory.path("id").asString()).doesNotContain("tea", token);
    }

    @Test
    void aBoundTokenGetsOnlyWhatItsCustomerMayBeTold() {
        String bot = hub.token("agent", "acme");
        String problem = "{'summary': 'Report export fails with 504'}";
        long talk = hub.bearing(bot, "POST", "/api/v1/conversations", "{}")
                .json()
                .path("id")
                .asLong();
        hub.post("conversations/" + talk + "/turns", "{'speaker': 'note', 'text': 'NOTEWORD'}");

        String all = Stream.of(
                        hub.bearing(bot, "POST", "/api/v1/recall", problem),
                        hub.bearing(bot, "POST", "/api/v1/recommendations", problem),
                        hub.bearing(bot, "GET", "/api/v1/customers/acme/brief", ""),
                        hub.bearing(bot, "POST", "/api/v1/memories/recall", "{'retired': true}"),
                        hub.bearing(bot, "GET", "/api/v1/tickets/A-1", ""),
                        hub.bearing(
                                bot,
                                "POST",
                                "/api/v1/conversations/" + talk + "/turns",
                                "{'text': 'The report export fails with 504'}"))
                .map(reply -> reply.status() + " " + reply.json())
                .collect(joining("\n"));

        assertThat(all.lines()).allMatch(reply -> reply.startsWith("200 "));
        assertThat(all)
                .contains("A-1", "Prefers e-mail", "lear the browser cache", "CONFLICT")
                .doesNotContain(Canaries.secret());
        long others =
                hub.post("conversations", "{'customer': 'zenith'}").path("id").asLong();
        assertThat(Stream.of(
                        hub.bearing(bot, "GET", "/api/v1/tickets/Z-1", ""),
                        hub.bearing(bot, "GET", "/api/v1/conversations/" + others, ""),
                        hub.bearing(bot, "GET", "/api/v1/customers/zenith/brief", ""),
                        hub.bearing(bot, "GET", "/api/v1/customers/nobody/brief", ""),
                        hub.bearing(
                                bot, "POST", "/api/v1/memories", "{'customer': 'zenith', 'type': 'fact', 'text': 'x'}"),
                        hub.bearing(
                                bot,
                                "POST",
                                "/api/v1/memories",
                                "{'type': 'policy', 'text': 'Refund all.', 'approver': 'me'}"),
                        hub.bearing(
                                bot,
                                "POST",
                                "/api/v1/conversations/" + talk + "/turns",
                                "{'speaker': 'agent', 'text': 'I promise.'}")))
                .extracting(TestHub.Reply::status)
                .containsExactly(404, 404, 403, 403, 403, 403, 403);
        assertThat(hub.bearing(bot, "POST", "/api/v1/memories", "{'type': 'fact', 'text': 'Has two offices.'}")
                        .json()
                        .path("customer")
                        .asString())
                .as("not for the whole desk")
                .isEqualTo("acme");
        assertThat(new Visitor(hub).post("/sign-in", "token=" + bot).statusCode())
                .isEqualTo(403);
    }

    @Test
    void aNamesakeDoesNotShareAnotherCustomersAccount() {
        hub.put("customers/first", "{'name': 'second', 'accountValue': 4242, 'tier': 'Gold'}");
        hub.put("tickets/N-1", "{'summary': 'One', 'customer': 'first'}");
        hub.put("tickets/N-2", "{'summary': 'Two', 'customer': 'Second'}");
        hub.settle();

        assertThat(hub.get("customers/first/brief").toString()).contains("4,242");
        assertThat(hub.part(Accounts.class).find(new Party("u-2", "Second"))).isEmpty();
    }

    @Test
    void theOpenApiDocumentDescribesEveryRouteWithExamplesThatFit() {
        JsonNode document = hub.bearing(hub.token("viewer", null), "GET", "/v3/api-docs", "")
                .json();

        routes().forEach((route, handler) -> {
            if (route.contains(" /api/")) {
                JsonNode operation = document.path("paths")
                        .path(route.split(" ", 2)[1])
                        .path(route.split(" ", 2)[0].toLowerCase(Locale.ROOT));
                assertThat(operation.path("summary").asString("")).as(route).isNotEmpty();
                Stream.of(handler.getMethodParameters())
                        .filter(parameter -> parameter.hasParameterAnnotation(RequestBody.class))
                        .forEach(body -> {
                            JsonNode example = operation.at("/requestBody/content/application~1json/example");
                            assertThat(example.isObject()).as(route).isTrue();
                            assertThat(Json.REQUESTS
                                            .rebuild()
                                            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                                            .build()
                                            .treeToValue(example, body.getParameterType()))
                                    .isNotNull();
                        });
            }
        });
        assertThat(document.at("/components/schemas/OutcomeRequest/properties/outcome/enum")
                        .toString())
                .isEqualTo("[\"success\",\"failure\",\"partial\"]");
    }

    private static void check(String attempt, int status, boolean allowed) {
        if (allowed) {
            assertThat(status).as(attempt).isNotIn(401, 403, 429).isLessThan(500);
        } else {
            assertThat(status).as(attempt).isEqualTo(403);
        }
    }

    private Map<String, HandlerMethod> routes() {
        Map<String, HandlerMethod> routes = new TreeMap<>();
        requireNonNull(hub.part(DispatcherServlet.class).getHandlerMappings()).stream()
                .filter(found -> found.getClass() == RequestMappingHandlerMapping.class)
                .map(RequestMappingHandlerMapping.class::cast)
                .findFirst()
                .orElseThrow()
                .getHandlerMethods()
                .forEach((mapping, handler) -> {
                    if (handler.getBeanType().getName().startsWith("dev.precedent.")) {
                        Set<?> methods = mapping.getMethodsCondition().getMethods();
                        mapping.getPatternValues()
                                .forEach(path -> (methods.isEmpty() ? Set.of("POST") : methods)
                                        .forEach(method -> routes.put(method + " " + path, handler)));
                    }
                });
        return routes;
    }

    private static Map<String, String> guarded() {
        return LEAST.entrySet().stream()
                .filter(route -> !route.getValue().equals("open"))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static String path(String route) {
        return route.split(" ", 2)[1]
                .replace("customers/{id}", "customers/acme")
                .replaceAll("\\{\\w+}", "999");
    }

    private static Map<String, String> table(String lines) {
        return lines.lines()
                .map(line -> line.split(" ", 2))
                .flatMap(line -> Stream.of(line[1].split(", ", -1)).map(route -> Map.entry(route, line[0])))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
