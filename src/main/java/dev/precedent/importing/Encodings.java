package dev.precedent.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.InvalidInput;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out a file's encoding from its bytes. */
final class Encodings {
    private static final int PEEK = 256;
    private static final Pattern DECLARED = Pattern.compile("\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"']([\\w.:-]+)[\"']");
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private Encodings() {}

    /** @param notices told once if the text turns out not to be Unicode */
    static BufferedReader reader(BufferedInputStream in, Consumer<String> notices) throws IOException {
        in.mark(PEEK);
        byte[] head = in.readNBytes(PEEK);
        in.reset();
        CharsetDecoder decoder = named(head).map(Charset::newDecoder).orElseGet(() -> new Utf8OrWindows(notices));
        BufferedReader text = new BufferedReader(new InputStreamReader(in, decoder));
        do {
            text.mark(1);
        } while (text.read() == '\ufeff');
        text.reset();
        return text;
    }

    /** By byte-order mark; else by the zero bytes that ASCII has in UTF-16; else by an XML declaration. */
    private static Optional<Charset> named(byte[] head) {
        String hex = HexFormat.of().formatHex(head, 0, Math.min(head.length, 4));
        if (hex.equals("fffe0000") || hex.equals("0000feff")) {
            return Optional.of(Charset.forName("UTF-32"));
        }
        if (hex.startsWith("fffe") || hex.matches("(?!00)..00(?!00)..00")) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        if (hex.startsWith("feff") || hex.matches("00(?!00)..00(?!00)..")) {
            return Optional.of(StandardCharsets.UTF_16BE);
        }
        // A declaration of Unicode or Latin-1 is often untrue, and the fallback reads both anyway.
        Matcher declared = DECLARED.matcher(new String(head, StandardCharsets.ISO_8859_1));
        if (!declared.lookingAt() || declared.group(1).matches("(?i)utf.*|iso-?8859-1|latin-?1|us-ascii")) {
            return Optional.empty();
        }
        if (!declared.group(1).matches("\\w.*") || !Charset.isSupported(declared.group(1))) {
            throw new InvalidInput("the encoding " + declared.group(1) + " is not known; save the file as UTF-8");
        }
        return Optional.of(Charset.forName(declared.group(1)));
    }

    /** UTF-8, with any byte that is not UTF-8 read as Windows-1252. It needs no first pass, and suits joined files. */
    private static final class Utf8OrWindows extends CharsetDecoder {
        private final CharsetDecoder utf8 = UTF_8.newDecoder();
        private final Consumer<String> notices;
        private boolean told;

        Utf8OrWindows(Consumer<String> notices) {
            super(UTF_8, 1, 1);
            this.notices = notices;
        }

        @Override
        protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
            while (true) {
                CoderResult result = utf8.decode(in, out, false);
                if (!result.isError()) {
                    return result;
                }
                if (!out.hasRemaining()) {
                    return CoderResult.OVERFLOW;
                }
                char stray = WINDOWS.decode(in.slice().limit(1)).get();
                if (stray == '\ufffd') {
                    return CoderResult.malformedForLength(1);
                }
                in.get();
                out.put(stray);
                if (!told) {
                    told = true;
                    notices.accept("it is not all UTF-8, and the rest is read as Windows-1252");
                }
            }
        }
    }
}
