package dev.precedent.hub;

import static java.util.stream.Collectors.joining;

import dev.precedent.cluster.Nodes;
import dev.precedent.mode.Mode;
import dev.precedent.onnx.EmbeddingSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** What the settings and the role decide: which routes run, and what the nodes of a cluster must agree on. */
final class Switches {
    private Switches() {}

    /** What the files in routes/ read. */
    static Map<String, Object> forRoutes(Settings settings, Role role) {
        Map<String, Object> switches = new HashMap<>();
        switches.put("hub.serving", role == Role.SERVER);
        switches.put("hub.learning", role != Role.GUEST);
        switches.put("hub.writing", role == Role.SERVER && settings.jira().isSet() && settings.mode() == Mode.LIVE);
        switches.put("hub.jira", settings.jira().isSet());
        switches.put("hub.jira-url", settings.jira().url());
        switches.put("hub.poll-millis", settings.jira().poll().toMillis());
        switches.put(
                "hub.reconcile-millis",
                settings.jira().poll().toMillis() * settings.jira().reconcileEvery());
        switches.put("hub.elasticsearch", settings.elasticsearch().isSet());
        switches.put("hub.llm", settings.llm().isSet());
        switches.put("hub.modelling", role == Role.SERVER && settings.llm().isSet());
        switches.put("hub.voice", role == Role.SERVER && settings.voice().isSet());
        switches.put("hub.dialling", role == Role.SERVER && settings.dialler().isSet() && settings.mode() == Mode.LIVE);
        switches.put("hub.kafka", settings.kafka().isSet());

        switches.put("hub.kafka-group", settings.kafka().group());
        switches.put("hub.events", role == Role.SERVER && settings.events().isSet());
        // Quartz, which users' routes may use, shares a scheduler between contexts of one name.
        switches.put("camel.main.name", "precedent-" + UUID.randomUUID());
        switches.put(
                "camel.main.routes-include-pattern",
                builtInRoutes()
                        + (role == Role.SERVER && !settings.routes().isEmpty()
                                ? ",file:" + settings.routes() + "/*.yaml"
                                : ""));
        return switches;
    }

    /** Nodes that disagreed on these would undo each other's work, or drop what another would send. */
    static Nodes.Setup forCluster(Settings settings, Role role) {
        Map<String, String> shared = new TreeMap<>();
        EmbeddingSettings embedding = settings.embedding();
        shared.put(
                "PRECEDENT_EMBEDDING_MODEL",
                !embedding.enabled()
                        ? "off"
                        : embedding.folder().isEmpty()
                                ? embedding.model().name().toLowerCase(Locale.ROOT)
                                : "a folder");
        if (role == Role.SERVER) {
            shared.put("PRECEDENT_MODE", settings.mode().name().toLowerCase(Locale.ROOT));
            shared.put("PRECEDENT_JIRA_URL", settings.jira().url());
            shared.put(
                    "PRECEDENT_JIRA_PROJECTS",
                    String.join(",", new TreeSet<>(settings.jira().projects())));
            Map.of(
                            "PRECEDENT_KAFKA_BROKERS",
                            settings.kafka().isSet(),
                            "PRECEDENT_EVENTS_URL",
                            settings.events().isSet(),
                            "PRECEDENT_DIALLER_URL",
                            settings.dialler().isSet(),
                            "PRECEDENT_LLM_URL",
                            settings.llm().isSet())
                    .forEach((name, set) -> shared.put(name, set ? "set" : "unset"));
        }
        return new Nodes.Setup(!settings.elasticsearch().isSet(), shared);
    }

    /** By name: given a wildcard, Camel unpacks the whole jar to find them, which takes a third of the start. */
    private static String builtInRoutes() {
        try {
            return Stream.of(new PathMatchingResourcePatternResolver().getResources("classpath:routes/*.yaml"))
                    .map(file -> "classpath:routes/" + file.getFilename())
                    .sorted()
                    .collect(joining(","));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
