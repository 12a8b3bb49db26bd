package dev.precedent.kafka;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Pem;
import dev.precedent.common.Secret;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings under {@code precedent.kafka}; brokers switch it on.
 *
 * @param ca a PEM file of the authorities to trust; it implies TLS
 * @param mechanism how the user signs in
 */
public record KafkaSettings(
        @DefaultValue("") String brokers,
        @DefaultValue("precedent") String group,
        @DefaultValue("false") boolean tls,
        @DefaultValue("") String ca,
        @DefaultValue("") String user,
        @DefaultValue("") Secret password,
        @DefaultValue("PLAIN") String mechanism) {
    public KafkaSettings {
        brokers = brokers.replaceAll("\\s", "");
        if (!brokers.isEmpty()
                && !Stream.of(brokers.split(",", -1)).allMatch(broker -> broker.matches("[\\w.:/\\[\\]-]+:\\d{1,5}"))) {
            throw new InvalidInput("PRECEDENT_KAFKA_BROKERS must be a comma-separated list of host:port");
        }
        Pem.requireFile(ca, "PRECEDENT_KAFKA_CA");
        user = user.strip();
        if (user.isEmpty() == password.isSet()) {
            throw new InvalidInput("set PRECEDENT_KAFKA_USER and PRECEDENT_KAFKA_PASSWORD together");
        }
        mechanism = mechanism.strip().toUpperCase(Locale.ROOT);
        if (!mechanism.matches("PLAIN|SCRAM-SHA-(?:256|512)")) {
            throw new InvalidInput("PRECEDENT_KAFKA_MECHANISM must be PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512");
        }
    }

    public boolean isSet() {
        return !brokers.isEmpty();
    }

    /** The properties by which any Kafka client reaches the brokers. */
    public Map<String, Object> connection() {
        Map<String, Object> properties = new HashMap<>();
        properties.put("bootstrap.servers", brokers);
        properties.put(
                "security.protocol", (user.isEmpty() ? "" : "SASL_") + (tls || !ca.isEmpty() ? "SSL" : "PLAINTEXT"));
        if (!ca.isEmpty()) {
            properties.put("ssl.truststore.type", "PEM");
            properties.put("ssl.truststore.location", ca);
        }
        if (!user.isEmpty()) {
            properties.put("sasl.mechanism", mechanism);
            properties.put(
                    "sasl.jaas.config",
                    "org.apache.kafka.common.security.%s required username=%s password=%s;"
                            .formatted(
                                    mechanism.equals("PLAIN") ? "plain.PlainLoginModule" : "scram.ScramLoginModule",
                                    quoted(user),
                                    quoted(password.value())));
        }
        return properties;
    }

    /** A brace goes in octal, since Camel would take two of them for a placeholder. */
    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("{", "\\173") + '"';
    }
}
