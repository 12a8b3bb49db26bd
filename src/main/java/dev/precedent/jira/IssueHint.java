package dev.precedent.jira;

import dev.precedent.recall.Learnable;

/** Says that an issue should be fetched again. It holds no content, so repeats and disorder are harmless. */
public record IssueHint(String id) implements Learnable {}
