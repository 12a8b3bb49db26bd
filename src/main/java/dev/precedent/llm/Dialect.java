package dev.precedent.llm;

import dev.precedent.common.Json;
import dev.precedent.model.LanguageModel;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/**
 * The parameters that one server takes. It starts with what suits most, and each 400 teaches it one thing.
 *
 * @param cap the name of the limit on the answer; Ollama ignores the newer one, and OpenAI's reasoning models refuse the older
 */
record Dialect(Format format, String cap, boolean temperature) {
    static final Dialect USUAL = new Dialect(Format.STRICT_SCHEMA, "max_tokens", true);

    private static final String NEWER_CAP = "max_completion_tokens";

    /** From the most help that a server can give to none. */
    enum Format {
        STRICT_SCHEMA,
        SCHEMA,
        JSON,
        TEXT
    }

    ObjectNode request(LanguageModel.Chat chat) {
        ObjectNode request = Json.object().put("model", chat.server().model());
        request.set("messages", Json.MAPPER.valueToTree(chat.turns()));
        request.put(cap, chat.longestAnswer());
        if (temperature) {
            request.put("temperature", 0);
        }
        if (format == Format.JSON) {
            request.putObject("response_format").put("type", "json_object");
        } else if (format != Format.TEXT) {
            request.putObject("response_format")
                    .put("type", "json_schema")
                    .putObject("json_schema")
                    .put("name", "answer")
                    .put("strict", format == Format.STRICT_SCHEMA)
                    .set("schema", chat.schema());
        }
        return request;
    }

    /** The dialect without what the server complained of; empty if it names nothing that could be left out. */
    Optional<Dialect> after(String complaint) {
        if (complaint.contains("max_tokens") && !cap.equals(NEWER_CAP)) {
            return Optional.of(new Dialect(format, NEWER_CAP, temperature));
        }
        if (complaint.contains("temperature") && temperature) {
            return Optional.of(new Dialect(format, cap, false));
        }
        if (complaint.matches(
                        "(?s).*(?:response.format|schema|strict|json.object|json mode|structured output|grammar).*")
                && format != Format.TEXT) {
            return Optional.of(new Dialect(
                    format == Format.STRICT_SCHEMA
                            ? Format.SCHEMA
                            : format == Format.SCHEMA ? Format.JSON : Format.TEXT,
                    cap,
                    temperature));
        }
        return Optional.empty();
    }
}
