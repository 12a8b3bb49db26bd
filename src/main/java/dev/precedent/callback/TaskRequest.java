package dev.precedent.callback;

/** Asks for a callback's task to be worded as the callback now stands. */
public record TaskRequest(String callbackId) {}
