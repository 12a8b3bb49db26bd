package dev.precedent.theme;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.precedent.search.Analyzer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Names a cluster by the words that its titles share and the other titles lack. */
final class Naming {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N}]{2,30}");
    private static final String EMPTY =
            "when after before from does doesn can cannot our your has have how why what some only get gets "
                    + "issue problem please need using use since every any all one two don won";

    private final Analyzer analyzer;
    private final Set<String> empty;
    private final Map<String, Long> everywhere;
    private final int titles;

    Naming(Analyzer analyzer, List<String> allTitles) {
        this.analyzer = analyzer;
        this.empty = Set.copyOf(analyzer.terms(EMPTY));
        this.titles = allTitles.size();
        this.everywhere = allTitles.stream()
                .flatMap(title -> words(title).keySet().stream())
                .collect(groupingBy(stem -> stem, counting()));
    }

    /** The most telling words first, in lower case. A word from one title alone is never taken. */
    List<String> keywords(List<String> cluster) {
        Map<String, String> spellings = new LinkedHashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        cluster.forEach(title -> words(title).forEach((stem, word) -> {
            spellings.putIfAbsent(stem, word);
            counts.merge(stem, 1, Integer::sum);
        }));
        return spellings.entrySet().stream()
                .filter(word -> counts.getOrDefault(word.getKey(), 0) > 1)
                .sorted(Comparator.comparingDouble(word -> -counts.getOrDefault(word.getKey(), 0)
                        * Math.log(1 + (double) titles / everywhere.getOrDefault(word.getKey(), 1L))))
                .map(Map.Entry::getValue)
                .toList();
    }

    private Map<String, String> words(String title) {
        Map<String, String> words = new LinkedHashMap<>();
        WORD.matcher(title.replaceAll("\\((?:customer|e-mail|phone|card|secret|number|address)\\)", " ")
                        .toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .forEach(word -> analyzer.terms(word).stream()
                        .limit(1)
                        .filter(stem -> !empty.contains(stem))
                        .forEach(stem -> words.putIfAbsent(stem, word)));
        return words;
    }
}
