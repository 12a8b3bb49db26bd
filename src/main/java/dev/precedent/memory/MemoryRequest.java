package dev.precedent.memory;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Times;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Frustration;
import dev.precedent.ticket.Citation;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that a person wants remembered.
 *
 * @param customer absent for a policy or fact that holds for the whole desk
 * @param source a ticket's key, or any other words that say where it is from
 * @param internal false if the customer may be told; a turn is not internal unless stated
 */
public record MemoryRequest(
        @Nullable String customer,
        Memory.Type type,
        String text,
        @Nullable String source,
        @Nullable Instant at,
        @Nullable Boolean internal,
        @Nullable String topic,
        @Nullable String value,
        @Nullable String approver,
        Memory.@Nullable Side side,
        @Nullable LocalDate due,
        @Nullable Integer level,
        @Nullable String by) {

    public static final int LONGEST = 2000;

    public MemoryRequest {
        if (type == null
                || type == Memory.Type.EXPERIENCE
                || type == Memory.Type.RELEASE
                || type == Memory.Type.OBJECTION) {
            throw new InvalidInput(
                    "type must be one of turn, fact, policy, promise, frustration; experiences and releases have routes of their own");
        }
        text = InvalidInput.requireText(text, "text", LONGEST);
        source = source == null ? null : InvalidInput.requireName(source, "source");
        topic = topic == null
                ? null
                : InvalidInput.requireName(topic, "topic")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[\\s-]+", "_")
                        .replace("timezone", "time_zone");
        value = value == null ? null : InvalidInput.requireName(value, "value");

        if (type == Memory.Type.POLICY) {
            approver = InvalidInput.requireName(approver, "a policy's approver");
        }
        if ((type == Memory.Type.PROMISE || type == Memory.Type.TURN) && side == null) {
            throw new InvalidInput("side is required: desk or customer");
        }
        if (type == Memory.Type.FRUSTRATION) {
            requireLevel(level);
        }
    }

    public static void requireLevel(@Nullable Integer level) {
        if (level == null || level < 1 || level > Frustration.HIGHEST) {
            throw new InvalidInput("level must be from 1 to " + Frustration.HIGHEST);
        }
    }

    /** @param ticket the one that {@link #source} names, if it does */
    public Memory toMemory(@Nullable Customer about, @Nullable Citation ticket, String author, Instant now) {
        if (about == null && type != Memory.Type.POLICY && type != Memory.Type.FACT) {
            throw new InvalidInput("customer is required");
        }
        Instant stated = requireNonNullElse(at, now);
        String from = requireNonNullElse(source, "retained by " + author);
        String customerId = about == null ? null : about.id();
        Details details = details(about == null ? "the customer" : about.name(), stated);
        return new Memory(
                // With the day, since a customer can go back to what they said before; a turn can be repeated at once.
                Memory.id(
                        String.valueOf(customerId),
                        type.name(),
                        text,
                        from,
                        Json.write(details),
                        type == Memory.Type.TURN ? stated.toString() : Times.day(stated)),
                type,
                customerId,
                text,
                stated,
                new Memory.Source(Memory.Source.Origin.PERSON, ticket == null ? from : ticket.key(), ticket, null),
                requireNonNullElse(internal, type != Memory.Type.TURN),
                details);
    }

    private Details details(String name, Instant stated) {
        return switch (type) {
            case POLICY -> Details.policy(requireNonNull(approver));
            case PROMISE ->
                Details.promise(
                        requireNonNull(side),
                        due == null ? DueDates.in(text, stated).orElse(null) : due,
                        false);
            case TURN -> Details.turn(requireNonNull(side));
            case FRUSTRATION -> Details.frustration(requireNonNull(level));
            case FACT, EXPERIENCE, RELEASE, OBJECTION ->
                topic != null
                        ? Details.fact(topic, value == null ? FactReader.valueIn(text, topic) : value)
                        : FactReader.inRetained(name, text).stream()
                                .findFirst()
                                .map(fact -> Details.fact(fact.topic().id(), fact.value()))
                                .orElse(Details.fact(null, null));
        };
    }
}
