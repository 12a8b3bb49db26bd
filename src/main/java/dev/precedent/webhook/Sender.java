package dev.precedent.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.Secret;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Who sends webhooks, and how each proves it. Every comparison takes constant time. */
public enum Sender {
    JIRA("X-Hub-Signature must be sha256= and the HMAC of the body under the webhook's secret."),
    GITHUB("X-Hub-Signature-256 must be sha256= and the HMAC of the body under the webhook's secret."),
    GITLAB("X-Gitlab-Token must be the webhook's secret, or webhook-signature must be made with it."),
    JENKINS("Put the webhook's secret in the URL as the password, as in https://jenkins:SECRET@host/webhooks/jenkins.");

    private final String demand;

    Sender(String demand) {
        this.demand = demand;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What a refused sender is told. */
    public String demand() {
        return demand;
    }

    /** @param header gives a header's value, or an empty text */
    public boolean proves(Secret secret, UnaryOperator<String> header, byte[] body) {
        return secret.isSet()
                && switch (this) {
                    case JIRA -> signed(secret, header.apply("X-Hub-Signature"), body);
                    case GITHUB -> signed(secret, header.apply("X-Hub-Signature-256"), body);
                    case GITLAB ->
                        secret.matches(header.apply("X-Gitlab-Token")) || signedByStandard(secret, header, body);
                    case JENKINS -> basic(secret, header.apply("Authorization"));
                };
    }

    private static boolean signed(Secret secret, String signature, byte[] body) {
        return new Secret(
                        "sha256=" + HexFormat.of().formatHex(hmac(secret.value().getBytes(UTF_8), "", body)))
                .matches(signature.strip().toLowerCase(Locale.ROOT));
    }

    /** Standard Webhooks. The key should be the Base64 after "whsec_"; GitLab's documents leave that open, so the plain secret will do too. */
    private static boolean signedByStandard(Secret secret, UnaryOperator<String> header, byte[] body) {
        String prefix = header.apply("webhook-id") + "." + header.apply("webhook-timestamp") + ".";
        return Stream.concat(
                        Stream.of(secret.value().getBytes(UTF_8)),
                        decoded(secret.value().replaceFirst("^whsec_", "")).filter(key -> key.length > 0).stream())
                .map(key -> new Secret("v1," + Base64.getEncoder().encodeToString(hmac(key, prefix, body))))
                .anyMatch(
                        expected -> Stream.of(header.apply("webhook-signature").split(" ", -1))
                                .anyMatch(expected::matches));
    }

    /** Any user name will do. */
    private static boolean basic(Secret secret, String authorization) {
        return authorization.regionMatches(true, 0, "Basic ", 0, 6)
                && decoded(authorization.substring(6).strip())
                        .map(pair -> new String(pair, UTF_8))
                        .filter(pair -> secret.matches(pair.substring(pair.indexOf(':') + 1)))
                        .isPresent();
    }

    /** For what the hub sends. The key is the Base64 after "whsec_", or else the secret as it is. */
    static String standardSignature(Secret secret, String id, String timestamp, byte[] body) {
        byte[] key = Optional.of(secret.value())
                .filter(value -> value.startsWith("whsec_"))
                .flatMap(value -> decoded(value.substring("whsec_".length())))
                .filter(bytes -> bytes.length > 0)
                .orElse(secret.value().getBytes(UTF_8));
        return "v1," + Base64.getEncoder().encodeToString(hmac(key, id + "." + timestamp + ".", body));
    }

    private static Optional<byte[]> decoded(String base64) {
        try {
            return Optional.of(Base64.getDecoder().decode(base64));
        } catch (IllegalArgumentException notBase64) {
            return Optional.empty();
        }
    }

    private static byte[] hmac(byte[] key, String prefix, byte[] body) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
            mac.update(prefix.getBytes(UTF_8));
            return mac.doFinal(body);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java runtime has HmacSHA256", e);
        }
    }
}
