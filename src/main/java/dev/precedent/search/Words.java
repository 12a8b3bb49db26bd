package dev.precedent.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The search terms of a text, in order and with repeats. */
public record Words(List<String> title, List<String> body) {
    private static final int TITLE_WEIGHT = 3;
    private static final int QUERY_TERMS = 64;

    /** What is indexed. */
    public List<String> weighted() {
        List<String> terms = new ArrayList<>();
        Collections.nCopies(TITLE_WEIGHT, title).forEach(terms::addAll);
        terms.addAll(body);
        return terms;
    }

    /** What is searched for: the first distinct terms, each repeat adding less weight than the one before. */
    public Map<String, Float> query() {
        Map<String, Float> weights = new LinkedHashMap<>();
        for (String term : weighted()) {
            if (weights.size() < QUERY_TERMS || weights.containsKey(term)) {
                weights.merge(term, 1f, Float::sum);
            }
        }
        weights.replaceAll((term, count) -> count * 9 / (count + 8));
        return weights;
    }

    /** As an index keeps them; a term holds no space or line break. */
    public String packed() {
        return String.join(" ", title) + "\n" + String.join(" ", body);
    }

    public static Words unpack(String packed) {
        int end = packed.indexOf('\n');
        return new Words(terms(packed.substring(0, end)), terms(packed.substring(end + 1)));
    }

    private static List<String> terms(String line) {
        return line.isEmpty() ? List.of() : List.of(line.split(" ", -1));
    }
}
