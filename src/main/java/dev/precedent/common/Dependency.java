package dev.precedent.common;

import java.util.Locale;

/** What the hub depends on. Each is healthy while no problem stands under its topic. */
public enum Dependency {
    LEDGER("the ledger"),
    INDEX("the index"),
    EMBEDDING("the embedding model"),
    JIRA("syncing from Jira"),
    KAFKA("Kafka"),
    LLM("the language model");

    private final String topic;

    Dependency(String topic) {
        this.topic = topic;
    }

    public String topic() {
        return topic;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
