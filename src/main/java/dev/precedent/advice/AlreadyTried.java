package dev.precedent.advice;

import dev.precedent.fix.Fix;
import dev.precedent.fix.SameFix;
import dev.precedent.text.Masking;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets apart what has failed for the customer, so that it is never offered to them. */
final class AlreadyTried {
    private AlreadyTried() {}

    /**
     * Takes the customer's failures out of the fixes. One that is on another problem and matches none is not worth a line.
     *
     * @param similar the ids of the tickets that read like the problem
     */
    static List<Evidence.Tried> takeFrom(List<Fix> fixes, List<Fix> failed, Set<Long> similar, SameFix same) {
        List<Fix> all = List.copyOf(fixes);
        List<Evidence.Tried> tried = new ArrayList<>();
        for (Fix failure : failed) {
            List<Fix> matching = all.stream()
                    .filter(fix -> !Collections.disjoint(fix.memories(), failure.memories())
                            || fix.wordings().stream()
                                    .anyMatch(wording -> failure.wordings().stream()
                                            .anyMatch(theirs -> same.repeats(wording, theirs))))
                    .toList();
            fixes.removeAll(matching);
            Fix overall = matching.stream().findFirst().orElse(null);
            if (overall != null || similar.contains(failure.sources().get(0).id())) {
                Evidence.Tried entry = new Evidence.Tried(
                        Masking.of(failure.action()), failure.sources(), failure.memories(), overall);
                IntStream.range(0, tried.size())
                        .filter(at ->
                                (overall != null && overall.equals(tried.get(at).overall()))
                                        || same.test(tried.get(at).action(), failure.action()))
                        .findFirst()
                        .ifPresentOrElse(at -> tried.set(at, merged(tried.get(at), entry)), () -> tried.add(entry));
            }
        }
        return List.copyOf(tried);
    }

    private static Evidence.Tried merged(Evidence.Tried first, Evidence.Tried again) {
        return new Evidence.Tried(
                first.action(),
                Stream.concat(first.sources().stream(), again.sources().stream())
                        .distinct()
                        .toList(),
                Stream.concat(first.memories().stream(), again.memories().stream())
                        .toList(),
                first.overall());
    }
}
