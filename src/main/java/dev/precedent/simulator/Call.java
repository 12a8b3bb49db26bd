package dev.precedent.simulator;

import dev.precedent.common.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One HTTP request to the simulated Jira. */
public record Call(String method, String path, Map<String, List<String>> query, JsonNode body, String authorization) {
    /** A reply, or with {@link #LOST} a connection that closes without one. */
    public record Reply(int status, @Nullable JsonNode body, Map<String, String> headers) {
        public static final Reply LOST = new Reply(0, null, Map.of());

        public static Reply of(int status, @Nullable JsonNode body) {
            return new Reply(status, body, Map.of());
        }

        public static Reply error(int status, String message) {
            ObjectNode body = Json.object();
            body.putArray("errorMessages").add(message);
            body.putObject("errors");
            return of(status, body);
        }
    }

    /** Ends a request with an error. */
    static final class Rejected extends RuntimeException {
        private static final long serialVersionUID = 1L;
        final transient Reply reply;

        Rejected(int status, String message) {
            super(message);
            this.reply = Reply.error(status, message);
        }

        Rejected(String field, String message) {
            super(message);
            ObjectNode body = Json.object();
            body.putArray("errorMessages");
            body.putObject("errors").put(field, message);
            this.reply = Reply.of(400, body);
        }
    }

    public String parameter(String name, String otherwise) {
        return query.getOrDefault(name, List.of(otherwise)).get(0);
    }

    int number(String name, int otherwise) {
        return Integer.parseInt(parameter(name, Integer.toString(otherwise)));
    }

    public boolean isWrite() {
        return !method.equals("GET");
    }
}
