package dev.precedent.simulator;

/** Which Jira is simulated. */
public enum Flavour {
    CLOUD,
    DATA_CENTER
}
