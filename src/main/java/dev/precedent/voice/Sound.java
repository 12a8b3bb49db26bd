package dev.precedent.voice;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Audio, which is passed on and never stored. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Sound(String type, byte[] bytes) {
    private static final Map<String, String> ENDINGS = Map.of(
            "audio/webm",
            "webm",
            "audio/ogg",
            "ogg",
            "audio/mp4",
            "mp4",
            "audio/mpeg",
            "mp3",
            "audio/wav",
            "wav",
            "audio/x-wav",
            "wav",
            "audio/flac",
            "flac");

    /** @param contentType as a request gives it, with any parameters */
    public static Sound recorded(@Nullable String contentType, byte[] bytes) {
        String type = requireNonNullElse(contentType, "")
                .replaceFirst(";.*", "")
                .strip()
                .toLowerCase(Locale.ROOT);
        if (!ENDINGS.containsKey(type)) {
            throw new InvalidInput("Content-Type must be one of " + String.join(", ", new TreeSet<>(ENDINGS.keySet())));
        }
        if (bytes.length == 0 || bytes.length > Json.MAX_REQUEST_BYTES) {
            throw new InvalidInput("the body must be a recording of at most " + (Json.MAX_REQUEST_BYTES >> 20) + " MB");
        }
        return new Sound(type, bytes);
    }

    /** Servers tell the format by it. */
    String fileName() {
        return "speech." + ENDINGS.get(type);
    }
}
