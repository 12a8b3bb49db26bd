package dev.precedent.ticket;

/** A ticket, as advice and memories name it. */
public record Citation(long id, String key, boolean inJira) {
    public static Citation of(StoredTicket stored) {
        return new Citation(stored.id(), stored.key(), stored.ticket().inJira());
    }
}
