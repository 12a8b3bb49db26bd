package dev.precedent.common;

import java.util.Locale;
import java.util.Map;

/** What the hub depends on. Each is healthy while no problem stands under its topic. */
public enum Dependency {
    LEDGER("the ledger"),
    INDEX("the index"),
    EMBEDDING("the embedding model"),
    JIRA("syncing from Jira"),
    KAFKA("Kafka"),
    EVENTS("the events webhook"),
    LLM("the language model");

    private final String topic;

    Dependency(String topic) {
        this.topic = topic;
    }

    public String topic() {
        return topic;
    }

    /** For one node's trouble in reaching what another node looks after. */
    public String localTopic() {
        return "reaching " + topic;
    }

    public boolean failsIn(Map<String, String> problems) {
        return problems.containsKey(topic) || problems.containsKey(localTopic());
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
