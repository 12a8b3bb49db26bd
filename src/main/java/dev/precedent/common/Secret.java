package dev.precedent.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;

/** A credential from the settings, which prints as stars. Empty means unset. */
public record Secret(String value) {
    public Secret {
        value = value.strip();
    }

    public boolean isSet() {
        return !value.isEmpty();
    }

    /** Compares in constant time. */
    public boolean matches(String candidate) {
        return isSet() && MessageDigest.isEqual(value.getBytes(UTF_8), candidate.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return isSet() ? "****" : "";
    }
}
