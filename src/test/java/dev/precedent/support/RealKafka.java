package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.precedent.common.Json;
import dev.precedent.common.Secret;
import dev.precedent.kafka.KafkaSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import tools.jackson.databind.JsonNode;

/** Apache's own broker, from the test class path. */
public final class RealKafka extends Server {
    public static final RealKafka SERVER = new RealKafka();
    private static final List<String> TOPICS = Stream.of("tickets", "outcomes", "releases", "events", "dead-letters")
            .map(name -> "precedent." + name)
            .toList();

    private RealKafka() {
        super("kafka");
        int controller = Ports.free();
        String users = String.valueOf(client().get("sasl.jaas.config"))
                .replaceFirst("username=\"hub\" password=(.*);", "username=\"hub\" password=$1 user_hub=$1;");
        write("server.properties", """
                process.roles=broker,controller
                node.id=1
                listeners=SASL_SSL://127.0.0.1:%d,INSIDE://127.0.0.1:%d,CONTROLLER://127.0.0.1:%d
                listener.security.protocol.map=SASL_SSL:SASL_SSL,INSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT
                inter.broker.listener.name=INSIDE
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@127.0.0.1:%d
                log.dirs=data
                log.cleaner.dedupe.buffer.size=2097152
                offsets.topic.replication.factor=1
                offsets.topic.num.partitions=1
                group.initial.rebalance.delay.ms=0
                broker.session.timeout.ms=4000
                broker.heartbeat.interval.ms=500
                ssl.keystore.type=PEM
                ssl.keystore.location=%s
                sasl.enabled.mechanisms=PLAIN
                listener.name.sasl_ssl.plain.sasl.jaas.config=%s
                """.formatted(
                        port,
                        Ports.free(),
                        controller,
                        controller,
                        write("key.pem", TestCertificate.SERVERS.key() + TestCertificate.SERVERS.certificate()),
                        users.replace("\\", "\\\\")));
        write(
                "logback.xml",
                "<configuration><appender name='out' class='ch.qos.logback.core.ConsoleAppender'><encoder><pattern>%d %msg%n</pattern></encoder></appender><root level='warn'><appender-ref ref='out'/></root></configuration>");
        run(java("kafka.tools.StorageTool", "format", "-t", Uuid.randomUuid().toString(), "-c", "server.properties"));
    }

    /** With the topics made afresh, each of two partitions, and a new consumer group. */
    @Override
    public Map<String, String> settings() {
        start();
        try (Admin admin = Admin.create(client())) {
            TestHub.eventually(() -> assertThatCode(() -> {
                        admin.deleteTopics(admin.listTopics().names().get())
                                .all()
                                .get();
                        admin.createTopics(TOPICS.stream()
                                        .map(name -> new NewTopic(name, 2, (short) 1))
                                        .toList())
                                .all()
                                .get();
                    })
                    .doesNotThrowAnyException());
        }
        return Map.of(
                "kafka.brokers",
                "127.0.0.1:" + port,
                "kafka.group",
                "hub-" + UUID.randomUUID(),
                "kafka.user",
                "hub",
                "kafka.password",
                PASSWORD,
                "kafka.ca",
                TestCertificate.SERVERS.file().toString());
    }

    public Map<String, Object> client() {
        return new KafkaSettings(
                        "127.0.0.1:" + port,
                        "",
                        true,
                        TestCertificate.SERVERS.file().toString(),
                        "hub",
                        new Secret(PASSWORD),
                        "PLAIN")
                .connection();
    }

    public KafkaProducer<String, String> producer() {
        Map<String, Object> patient = client();
        patient.putAll(Map.of("delivery.timeout.ms", 600_000, "max.block.ms", 600_000));
        return new KafkaProducer<>(patient, new StringSerializer(), new StringSerializer());
    }

    /** The values of all the topic's records. */
    public List<JsonNode> read(String topic) {
        try (var consumer = new KafkaConsumer<>(client(), new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = List.of(new TopicPartition(topic, 0), new TopicPartition(topic, 1));
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            List<JsonNode> values = new ArrayList<>();
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                consumer.poll(Duration.ofMillis(100))
                        .forEach(record -> values.add(Json.MAPPER.readTree(record.value())));
            }
            return values;
        }
    }

    /** How many records the group has yet to commit. */
    public long lag(String group) {
        try (Admin admin = Admin.create(client());
                var consumer = new KafkaConsumer<>(client(), new StringDeserializer(), new StringDeserializer())) {
            var committed = unchecked(() -> admin.listConsumerGroupOffsets(group)
                    .partitionsToOffsetAndMetadata()
                    .get());
            return consumer
                    .endOffsets(TOPICS.stream()
                            .limit(3)
                            .flatMap(topic -> Stream.of(new TopicPartition(topic, 0), new TopicPartition(topic, 1)))
                            .toList())
                    .entrySet()
                    .stream()
                    .mapToLong(end -> end.getValue()
                            - (committed.get(end.getKey()) == null
                                    ? 0
                                    : committed.get(end.getKey()).offset()))
                    .sum();
        }
    }

    @Override
    protected ProcessBuilder command() {
        return java("kafka.Kafka", "server.properties");
    }

    @Override
    protected void probe() throws Exception {
        try (Admin admin = Admin.create(client())) {
            assertThat(admin.describeCluster(new DescribeClusterOptions().timeoutMs(3000))
                            .nodes()
                            .get())
                    .isNotEmpty();
        }
    }

    private static ProcessBuilder java(String... main) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx400m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dlogback.configurationFile=logback.xml",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(main));
        return new ProcessBuilder(command);
    }
}
