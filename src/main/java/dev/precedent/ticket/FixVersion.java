package dev.precedent.ticket;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A version that a ticket is fixed in, or planned for. */
public record FixVersion(
        String name, boolean released, @Nullable LocalDate date) {}
