package dev.precedent.ticket;

/** A ticket under the ledger's id, which never changes. */
public record StoredTicket(long id, Ticket ticket) {
    public String key() {
        return ticket.key();
    }
}
