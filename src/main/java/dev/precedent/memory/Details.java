package dev.precedent.memory;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.precedent.amendment.Correction;
import dev.precedent.experience.Outcome;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a memory says, in a form that can be compared. Each type uses some of the parts.
 *
 * @param topic of a fact; two facts on one topic may disagree in their values
 * @param side who spoke, or who promised
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Details(
        @Nullable String topic,
        @Nullable String value,
        @Nullable String approver,
        Memory.@Nullable Side side,
        @Nullable LocalDate due,
        @Nullable Boolean kept,
        @Nullable Integer level,
        @Nullable Outcome outcome) {

    static Details fact(@Nullable String topic, @Nullable String value) {
        return new Details(topic, value, null, null, null, null, null, null);
    }

    static Details policy(String approver) {
        return new Details(null, null, approver, null, null, null, null, null);
    }

    static Details turn(Memory.Side side) {
        return new Details(null, null, null, side, null, null, null, null);
    }

    static Details promise(Memory.Side side, @Nullable LocalDate due, boolean kept) {
        return new Details(null, null, null, side, due, kept, null, null);
    }

    static Details frustration(int level) {
        return new Details(null, null, null, null, null, null, level, null);
    }

    static Details experience(Outcome outcome) {
        return new Details(null, null, null, null, null, null, null, outcome);
    }

    Details corrected(Correction correction, Instant stated) {
        String text = correction.text();
        LocalDate named =
                text == null || kept == null ? null : DueDates.in(text, stated).orElse(null);
        return new Details(
                topic,
                text == null || topic == null ? value : FactReader.valueIn(text, topic),
                Correction.either(correction.approver(), approver),
                side,
                Correction.either(correction.due(), Correction.either(named, due)),
                Correction.either(correction.kept(), kept),
                Correction.either(correction.level(), level),
                outcome);
    }
}
