package dev.precedent.kafka;

import dev.precedent.common.Problems;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaException;
import org.springframework.stereotype.Component;

/** Kafka's consumer waits for an absent broker in silence, so this asks now and then. */
@Component
public final class KafkaWatch {
    private static final String TOPIC = "Kafka";
    private static final int TIMEOUT_MILLIS = 4000;

    private final KafkaSettings settings;
    private final Problems problems;

    KafkaWatch(KafkaSettings settings, Problems problems) {
        this.settings = settings;
        this.problems = problems;
    }

    public void check() {
        try (Admin admin = Admin.create(Map.of(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, settings.brokers()))) {
            admin.describeCluster(new DescribeClusterOptions().timeoutMs(TIMEOUT_MILLIS))
                    .nodes()
                    .get();
            problems.clear(TOPIC);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | KafkaException e) {
            problems.raise(
                    TOPIC,
                    "Kafka cannot be reached at " + settings.brokers()
                            + "; check PRECEDENT_KAFKA_BROKERS. Events wait in the outbox.");
        }
    }
}
