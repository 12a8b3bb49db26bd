package dev.precedent.recall;

/** Marks the inbox payloads that add to memory, which notes and releases therefore wait for. */
public interface Learnable {}
