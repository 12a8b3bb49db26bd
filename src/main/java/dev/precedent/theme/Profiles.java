package dev.precedent.theme;

import dev.precedent.search.Analyzer;
import dev.precedent.search.Likeness;
import dev.precedent.search.Vectors;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What each theme looks like: its own words, and the middle of its example tickets. */
@Component
final class Profiles {
    private static final int EXAMPLES = 30;

    /** A few words never come as close to a ticket as other tickets do. */
    private static final double LIKE_WORDS = 0.42;

    private static final double LIKE_EXAMPLES = 0.62;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Profile(Theme theme, List<Set<String>> labels, List<float[]> words, float @Nullable [] middle) {
        /** Above zero if the ticket fits, and the higher the better. */
        double fit(float @Nullable [] vector, Set<String> title) {
            double named = labels.stream().anyMatch(title::containsAll) ? 0.15 : 0;
            if (vector == null) {
                return named;
            }
            double byWords = words.stream()
                            .mapToDouble(each -> Likeness.cosine(vector, each))
                            .max()
                            .orElse(0)
                    - LIKE_WORDS;
            return named
                    + (middle == null ? byWords : Math.max(byWords, Likeness.cosine(vector, middle) - LIKE_EXAMPLES));
        }
    }

    private final Complaints complaints;
    private final Vectors vectors;
    private final Likeness likeness;
    private final Analyzer analyzer;

    Profiles(Complaints complaints, Vectors vectors, Likeness likeness, Analyzer analyzer) {
        this.complaints = complaints;
        this.vectors = vectors;
        this.likeness = likeness;
        this.analyzer = analyzer;
    }

    List<Profile> of(List<Theme> themes) {
        return themes.stream().map(this::of).toList();
    }

    Optional<Theme> best(List<Profile> profiles, float @Nullable [] vector, String summary) {
        Set<String> title = Set.copyOf(analyzer.terms(summary));
        return profiles.stream()
                .map(profile -> Map.entry(profile.theme(), profile.fit(vector, title)))
                .filter(fit -> fit.getValue() > 0)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    private Profile of(Theme theme) {
        List<String> labels = Stream.concat(Stream.of(theme.label()), theme.aliases().stream())
                .map(label -> label.replace('_', ' '))
                .toList();
        Collection<float[]> examples =
                vectors.ofProblems(complaints.examples(theme, EXAMPLES)).values();
        return new Profile(
                theme,
                labels.stream()
                        .map(label -> Set.copyOf(analyzer.terms(label)))
                        .filter(terms -> !terms.isEmpty())
                        .toList(),
                Stream.concat(
                                labels.stream(),
                                Stream.of(labels.get(0) + ": " + theme.description())
                                        .filter(words -> !theme.description().isEmpty()))
                        .flatMap(words -> likeness.vector(words).stream())
                        .toList(),
                examples.isEmpty() ? null : Likeness.middle(examples));
    }
}
