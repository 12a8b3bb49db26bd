package dev.precedent.model;

import static java.util.stream.Collectors.joining;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Resources;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Something to ask a model.
 *
 * @param material what it is to read, in about so many characters
 * @param tickets those that the material quotes
 * @param loose whether it also holds words from no ticket, which an erasure could not trace
 * @param objection what is wrong with an answer that fits the schema, if anything
 */
public record Question<T>(
        Form<T> form,
        IntFunction<ObjectNode> material,
        List<Long> tickets,
        boolean loose,
        boolean history,
        Function<T, Optional<String>> objection) {

    /** A prompt from config/prompts, with the schema of its answer. */
    public static final class Form<T> {
        private static final Pattern THINKING = Pattern.compile("(?s)^.*</think>|<think>.*");

        private final String name;
        private final Class<T> type;
        private final int longestAnswer;
        private final JsonNode schema;
        private final String instructions;
        private final Supplier<Schema> validator;

        public Form(String name, String schemaName, Class<T> type, int longestAnswer) {
            this.name = name;
            this.type = type;
            this.longestAnswer = longestAnswer;
            this.schema = Json.MAPPER.readTree(Resources.text("prompts/" + schemaName + ".schema.json"));
            // llama.cpp holds the model to the schema without showing it, and some servers do neither.
            this.instructions = Resources.text("prompts/" + name + ".txt")
                    + "\nReply with one JSON object of this schema, and nothing else:\n" + schema;
            this.validator =
                    SingletonSupplier.of(() -> SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                            .getSchema(schema));
        }

        public String name() {
            return name;
        }

        public String instructions() {
            return instructions;
        }

        int longestAnswer() {
            return longestAnswer;
        }

        JsonNode schema() {
            return schema;
        }

        /** @throws InvalidInput saying, for the model, what is wrong */
        T parse(String answer) {
            String text = withoutThinking(answer);
            int start = text.indexOf('{');
            int end = text.lastIndexOf('}');
            if (start < 0 || end < start) {
                throw new InvalidInput("it holds no JSON object");
            }
            try {
                JsonNode json = Json.MAPPER.readTree(text.substring(start, end + 1));
                String errors = validator.get().validate(json).stream()
                        // The limits on length only keep a small model from looping; a long answer is simply cut.
                        .filter(error -> !error.getKeyword().startsWith("max"))
                        .limit(5)
                        .map(Object::toString)
                        .collect(joining("; "));
                if (!errors.isEmpty()) {
                    throw new InvalidInput("it does not fit the schema: " + Excerpt.of(errors, 400));
                }
                return Json.MAPPER.treeToValue(json, type);
            } catch (JacksonException e) {
                throw new InvalidInput("it is not valid JSON", e);
            }
        }

        static String withoutThinking(String answer) {
            return THINKING.matcher(answer).replaceAll("").strip();
        }
    }
}
