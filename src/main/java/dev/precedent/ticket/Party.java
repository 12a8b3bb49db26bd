package dev.precedent.ticket;

/** A person or an organization, by its helpdesk's id. */
public record Party(String id, String name) {}
