package dev.precedent.model;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Work for the language model on one ticket.
 *
 * @param history whether a person asked for it on an old ticket; such work goes last
 * @param revision tells whether the job was asked for again while it ran
 * @param failures how often it has been tried in vain
 * @param due when it was asked for or, once degraded, when it is tried again; absent if only on request
 */
public record ModelJob(
        Kind kind,
        @JsonIgnore long ticketId,
        String ticket,
        boolean history,
        @JsonIgnore long revision,
        int failures,
        @Nullable String cause,
        @Nullable Instant due) {
    public enum Kind {
        /** Word a recommendation for the ticket's note. */
        SUGGEST,
        /** Read its thread for attempts and facts. */
        READ
    }
}
