package dev.precedent.common;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;

/** The JSON conventions of the ledger, the API and events: lower-case enums and ISO 8601 times. */
public final class Json {
    public static final int MAX_REQUEST_BYTES = 10 * 1024 * 1024;
    public static final int MAX_DEPTH = 200;

    /** For what the hub stores and what it fetches itself. */
    public static final JsonMapper MAPPER = builder(-1)
            .changeDefaultPropertyInclusion(all -> all.withValueInclusion(JsonInclude.Include.NON_NULL))
            // A record's "isX" methods are derived, and must not become part of the stored format.
            .changeDefaultVisibility(seen -> seen.withIsGetterVisibility(JsonAutoDetect.Visibility.NONE))
            .build();

    /** For what others send, and our replies. */
    public static final JsonMapper REQUESTS = builder(MAX_REQUEST_BYTES).build();

    private Json() {}

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    public static <T> T read(String json, Class<T> type) {
        return MAPPER.readValue(json, type);
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** The text of a string or number; empty for anything else, null and missing included. */
    public static String text(JsonNode node) {
        return node.isString() || node.isNumber() ? node.asString() : "";
    }

    /** The first of these that has text. */
    public static @Nullable String firstText(JsonNode... nodes) {
        return Stream.of(nodes)
                .map(Json::text)
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse(null);
    }

    public static <T> T readRequest(byte[] json, Class<T> type) {
        try {
            T value = REQUESTS.readValue(json, type);
            if (value == null) {
                throw new InvalidInput("the body must be a JSON object");
            }
            return value;
        } catch (JacksonException e) {
            throw new InvalidInput(explain(e), e);
        }
    }

    /** Says what is wrong in the sender's terms: the field, not the Java class. */
    public static String explain(JacksonException error) {
        String field = error.getPath().stream()
                .map(step ->
                        step.getPropertyName() == null ? "[" + step.getIndex() + "]" : "." + step.getPropertyName())
                .collect(joining())
                .replaceFirst("^\\.", "");
        Optional<InvalidInput> refusal = Causes.find(error, InvalidInput.class);
        if (refusal.isPresent()) {
            return (field.isEmpty() ? "" : field + ": ") + refusal.get().getMessage();
        }
        if (error instanceof StreamConstraintsException) {
            return "the JSON is too large or nested too deeply (at most %d MB and %d levels)"
                    .formatted(MAX_REQUEST_BYTES >> 20, MAX_DEPTH);
        }
        if (error instanceof MismatchedInputException mismatch) {
            return field.isEmpty()
                    ? "the body must be one JSON object"
                    : field + " must be " + expected(mismatch.getTargetType());
        }
        // Jackson's own words, without the part that quotes the input or names its switches.
        String reason = String.valueOf(error.getOriginalMessage())
                .replaceFirst("(?s)\\s*(\\(start marker|\\(for root|: enable|\\(not recognized| in [A-Z_]+$).*", "");
        reason = reason.replaceFirst("token '.*?':", "word:");
        return (error instanceof StreamReadException ? "not valid JSON: " : "cannot be read: ")
                + Excerpt.of(reason, 160);
    }

    private static String expected(@Nullable Class<?> type) {
        if (type == null) {
            return "of another type";
        }
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(value -> value.toString().toLowerCase(Locale.ROOT))
                    .collect(joining(", ", "one of ", ""));
        }
        if (type == String.class) {
            return "text";
        }
        if (type == LocalDate.class) {
            return "a date such as 2025-04-03";
        }
        if (type == Boolean.class || type == boolean.class) {
            return "true or false";
        }
        if (Number.class.isAssignableFrom(type) || type.isPrimitive()) {
            return "a number";
        }
        return Collection.class.isAssignableFrom(type) ? "a list" : "an object";
    }

    private static JsonMapper.Builder builder(long maxBytes) {
        var limits = StreamReadConstraints.builder().maxDocumentLength(maxBytes).maxNestingDepth(MAX_DEPTH);
        return JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(limits.build())
                        .build())
                .addModule(new SimpleModule().addDeserializer(Instant.class, new TimeReader()))
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE, EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(EnumFeature.WRITE_ENUMS_USING_TO_STRING, EnumFeature.READ_ENUMS_USING_TO_STRING)
                .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
    }

    private static final class TimeReader extends ValueDeserializer<Instant> {
        @Override
        public Instant deserialize(JsonParser parser, DeserializationContext context) {
            return Times.parse(parser.getString());
        }
    }
}
