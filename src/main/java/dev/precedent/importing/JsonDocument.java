package dev.precedent.importing;

import dev.precedent.common.Json;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.node.ObjectNode;

/** Search results ({"issues": [...]}), an array of issues or a single issue; several may follow one another. */
final class JsonDocument extends Export {
    private static final ObjectReader TREES =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final RecordLimit text;
    private final JsonParser parser;
    private long total;
    /** The objects that are being read: an issue, or the envelope around a list of them. */
    private final Deque<Pending> open = new ArrayDeque<>();

    private static final class Pending {
        final long line;
        final ObjectNode json = Json.object();
        boolean envelope;

        Pending(long line) {
            this.line = line;
        }
    }

    JsonDocument(Reader text) {
        this.text = new RecordLimit(text);
        this.parser = TREES.createParser(this.text);
    }

    /** Whether a file that starts so is one document, as opposed to a record on each line. */
    static boolean begins(String head) {
        List<String> lines =
                head.lines().filter(line -> !line.isBlank()).limit(2).toList();
        if (head.startsWith("[") || lines.get(0).strip().equals("{")) {
            return true;
        }
        try (JsonParser parser = TREES.createParser(head)) {
            parser.nextToken();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (name.equals("issues")) {
                    return true;
                }
                parser.nextToken();
                parser.skipChildren();
            }
            return parser.currentLocation().getLineNr() > 1;
        } catch (JacksonException brokenOrCutOff) {
            return false;
        }
    }

    @Override
    protected long line() {
        return parser.currentLocation().getLineNr();
    }

    @Override
    protected @Nullable Entry read() {
        text.nextRecord();
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            long line = parser.currentTokenLocation().getLineNr();
            if (token == JsonToken.START_OBJECT) {
                open.push(new Pending(line));
            } else if (token == JsonToken.PROPERTY_NAME) {
                property(open.element(), parser.currentName());
            } else if (token == JsonToken.END_OBJECT) {
                Pending object = open.pop();
                if (object.envelope) {
                    total = Math.max(total, object.json.path("total").asLong(0));
                } else {
                    return new Issue(object.line, object.json);
                }
            } else if (token.isScalarValue()) {
                return new Malformed(line, "an issue must be a JSON object");
            }
        }
        return null;
    }

    @Override
    public long declaredTotal() {
        return total;
    }

    private void property(Pending object, String name) {
        if (parser.nextToken() == JsonToken.START_ARRAY && name.equals("issues")) {
            object.envelope = true;
        } else {
            object.json.set(name, TREES.readTree(parser));
        }
    }
}
