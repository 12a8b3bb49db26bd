package dev.precedent.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import java.net.URLDecoder;
import java.time.Instant;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A webhook whose sender has been proved, as it came.
 *
 * @param event its kind, where a header gives that
 */
public record Delivery(Sender sender, String event, String body, Instant received) {
    /** @throws InvalidInput if it is no JSON object */
    public JsonNode json() {
        // GitHub's default is a form, with the JSON in one field.
        boolean form = sender == Sender.GITHUB && body.startsWith("payload=");
        try {
            return Json.readRequest(
                    (form ? URLDecoder.decode(body.substring("payload=".length()), UTF_8) : body).getBytes(UTF_8),
                    ObjectNode.class);
        } catch (IllegalArgumentException e) {
            throw new InvalidInput("the form's payload is not URL-encoded", e);
        }
    }
}
