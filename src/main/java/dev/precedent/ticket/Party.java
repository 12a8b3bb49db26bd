package dev.precedent.ticket;

import java.util.Locale;

/** A person or an organization, by its helpdesk's id. */
public record Party(String id, String name) {
    /** A name as it is compared. */
    public static String fold(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
