package dev.precedent.jiraformat;

import dev.precedent.common.Json;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Reads who can see a Jira comment. */
public final class JiraComments {
    public static final String INTERNAL_PROPERTY = "sd.public.comment";

    private JiraComments() {}

    /** Whether a role or group limits it. */
    public static boolean isRestricted(JsonNode comment) {
        return comment.path("visibility").isObject();
    }

    /** Whether a service desk shows it to the customer; empty if the comment does not say. */
    public static Optional<Boolean> isPublic(JsonNode comment) {
        if (comment.path("jsdPublic").isBoolean()) {
            return Optional.of(comment.path("jsdPublic").booleanValue());
        }
        if (!comment.path("properties").isArray()) {
            return Optional.empty();
        }
        // Data Center has no jsdPublic. There a comment is public unless this property says otherwise.
        return Optional.of(comment.path("properties")
                .valueStream()
                .noneMatch(property -> Json.text(property.path("key")).equals(INTERNAL_PROPERTY)
                        && property.path("value").path("internal").asBoolean(false)));
    }
}
