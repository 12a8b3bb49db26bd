package dev.precedent.kafka;

import dev.precedent.common.InvalidInput;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.kafka}; brokers switch it on. */
public record KafkaSettings(
        @DefaultValue("") String brokers,
        @DefaultValue("precedent") String group) {
    public KafkaSettings {
        brokers = brokers.replaceAll("\\s", "");
        if (!brokers.isEmpty()
                && !Stream.of(brokers.split(",", -1)).allMatch(broker -> broker.matches("[\\w.:/\\[\\]-]+:\\d{1,5}"))) {
            throw new InvalidInput("PRECEDENT_KAFKA_BROKERS must be a comma-separated list of host:port");
        }
    }

    public boolean isSet() {
        return !brokers.isEmpty();
    }
}
