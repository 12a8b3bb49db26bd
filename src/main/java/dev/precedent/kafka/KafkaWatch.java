package dev.precedent.kafka;

import dev.precedent.common.Causes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.springframework.stereotype.Component;

/** Kafka's consumer waits for an absent broker in silence, so this asks now and then. */
@Component
public final class KafkaWatch {
    private static final String TOPIC = Dependency.KAFKA.topic();
    private static final int TIMEOUT_MILLIS = 4000;

    private final KafkaSettings settings;
    private final Problems problems;

    KafkaWatch(KafkaSettings settings, Problems problems) {
        this.settings = settings;
        this.problems = problems;
    }

    public void check() {
        try (Admin admin = Admin.create(settings.connection())) {
            admin.describeCluster(new DescribeClusterOptions().timeoutMs(TIMEOUT_MILLIS))
                    .nodes()
                    .get();
            problems.clear(TOPIC);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | KafkaException e) {
            problems.raise(
                    TOPIC,
                    (Causes.find(e, SaslAuthenticationException.class).isPresent()
                                    ? "Kafka refuses the hub's credentials; check PRECEDENT_KAFKA_USER, _PASSWORD and _MECHANISM."
                                    : Causes.find(e, SslAuthenticationException.class)
                                                    .isPresent()
                                            ? "Kafka's certificate is not trusted; check PRECEDENT_KAFKA_CA."
                                            : "Kafka cannot be reached at " + settings.brokers()
                                                    + "; check PRECEDENT_KAFKA_BROKERS and _TLS.")
                            + " Events wait in the outbox.");
        }
    }
}
