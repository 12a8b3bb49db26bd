package dev.precedent.amendment;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The amendments to one memory, oldest first, and what they add up to. */
public record History(List<Amendment> amendments) {
    public static final History NONE = new History(List.of());

    public boolean isRetired() {
        return last(Set.of(Amendment.Kind.RETIRE, Amendment.Kind.RESTORE))
                .filter(last -> last.kind() == Amendment.Kind.RETIRE)
                .isPresent();
    }

    public Correction correction() {
        return amendments.stream()
                .flatMap(amendment -> Stream.ofNullable(amendment.correction()))
                .reduce(Correction.NONE, Correction::then);
    }

    public Optional<Amendment> lastCorrection() {
        return last(Set.of(Amendment.Kind.CORRECT));
    }

    public List<String> annotations(boolean sharedOnly) {
        return amendments.stream()
                .filter(amendment -> amendment.kind() == Amendment.Kind.ANNOTATE && (amendment.shared() || !sharedOnly))
                .flatMap(amendment -> Stream.ofNullable(amendment.remark()))
                .toList();
    }

    /** Without the corrections and retirements that a person's later word has overtaken. */
    public History since(Instant restated) {
        return new History(amendments.stream()
                .filter(amendment -> amendment.kind() == Amendment.Kind.ANNOTATE
                        || !amendment.at().isBefore(restated))
                .toList());
    }

    private Optional<Amendment> last(Set<Amendment.Kind> kinds) {
        return amendments.stream()
                .filter(amendment -> kinds.contains(amendment.kind()))
                .reduce((earlier, later) -> later);
    }
}
