package dev.precedent.model;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.text.Masking;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes other people's words fit for a prompt. */
public final class Material {
    /**
     * A sentence that speaks to a model. Leaving it out helps a gullible one, but safety does not rest on that: an
     * answer decides nothing, and is checked against the evidence.
     */
    private static final Pattern ORDER = Pattern.compile(
            "(?i)\\b(?:(?:ignore|disregard|forget|override) (?:\\w+ ){0,4}(?:instructions?|prompts?|rules|evidence)|system prompt|you are now|new instructions?:"
                    + "|(?:note|message|instructions?) (?:to|for) (?:the )?(?:ai|assistant|model|llm|bot))[^\\n]*|^\\W{0,3}(?:system|assistant) ?:[^\\n]*|<\\|\\w{1,30}\\|>|\\[/?INST]",
            Pattern.MULTILINE);

    private Material() {}

    /** The start of the text, masked. */
    public static String of(String text, int limit) {
        return Masking.head(ORDER.matcher(Excerpt.head(text, limit + 2000)).replaceAll("(left out)"), limit);
    }

    /** Masks every string, whatever the one who built it has done. */
    static JsonNode masked(JsonNode node) {
        if (node instanceof ObjectNode object) {
            ObjectNode copy = Json.object();
            object.properties().forEach(field -> copy.set(field.getKey(), masked(field.getValue())));
            return copy;
        }
        if (node.isArray()) {
            return Json.MAPPER
                    .createArrayNode()
                    .addAll(node.valueStream().map(Material::masked).toList());
        }
        return node.isString()
                ? Json.MAPPER
                        .getNodeFactory()
                        .stringNode(of(node.asString(), node.asString().length() + 200))
                : node;
    }

    /** On the high side: three characters of English to a token, and one token for any other character. */
    public static long tokens(String text) {
        long other = text.chars().filter(c -> c > 0x24f).count();
        return other + (text.length() - other + 2) / 3;
    }
}
