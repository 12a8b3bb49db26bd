package dev.precedent.experience;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.amendment.Correction;
import dev.precedent.amendment.History;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** An experience as it was learned, with what people have said of it since. */
public record StoredExperience(String id, long ticketId, Experience learned, History history) {
    /** The amendments that count: recording an outcome again overtakes what was said of the earlier one. */
    public History standing() {
        return learned.isPersonsWord() ? history.since(learned.known()) : history;
    }

    /** As corrected. */
    public Experience current() {
        Correction correction = standing().correction();
        Outcome outcome = correction.outcome() == null
                ? learned.outcome()
                : Outcome.valueOf(correction.outcome().toUpperCase(Locale.ROOT));
        // The words that showed one outcome do not show another.
        String verification = Correction.either(
                correction.verification(), outcome == learned.outcome() ? learned.verification() : null);
        // New words for the action say nothing of how it ended, so a later reopening still counts against it.
        boolean judged = correction.outcome() != null || !learned.isAttempt();
        return standing()
                .lastCorrection()
                .map(last -> new Experience(
                        requireNonNullElse(correction.text(), learned.action()),
                        outcome,
                        verification,
                        judged && (learned.isAttempt() || correction.text() != null)
                                ? Experience.Source.CORRECTED
                                : learned.source(),
                        learned.commentId(),
                        judged ? Collections.max(List.of(last.at(), learned.known())) : learned.known(),
                        last.by()))
                .orElse(learned);
    }
}
