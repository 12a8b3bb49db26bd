package dev.precedent.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.Hashes;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Random credentials. They have 256 bits, so a plain hash is as good as a slow one. */
final class Keys {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Keys() {}

    static String fresh() {
        byte[] random = new byte[32];
        RANDOM.nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    static String hash(String key) {
        return HexFormat.of().formatHex(Hashes.sha256().digest(key.getBytes(UTF_8)));
    }
}
