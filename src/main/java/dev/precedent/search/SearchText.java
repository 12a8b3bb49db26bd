package dev.precedent.search;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Prose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A problem in the two forms that are searched; tickets and queries are prepared alike. */
public record SearchText(String title, String body) {
    private static final int TITLE_WEIGHT = 3;
    private static final int BODY_TERMS = 300;
    private static final int QUERY_TERMS = 64;
    private static final int CODE_LINES = 6;
    private static final Pattern URL = Pattern.compile("https?://\\S+");

    public SearchText {
        title = Excerpt.head(title, 500);
    }

    /** What is embedded. Code and logs would crowd out the person's words, so they come last. */
    public String forVector() {
        String prose = Prose.of(body);
        String words = prose.length() < 80 ? Prose.withShortCode(body, CODE_LINES) : prose;
        return Excerpt.head(title + "\n" + URL.matcher(words).replaceAll(" "), 1500);
    }

    /** What is indexed. */
    public List<String> terms(Analyzer analyzer) {
        List<String> terms = new ArrayList<>();
        Collections.nCopies(TITLE_WEIGHT, analyzer.terms(title)).forEach(terms::addAll);
        String words =
                Excerpt.head(URL.matcher(Prose.withShortCode(body, CODE_LINES)).replaceAll(" "), 4000);
        analyzer.terms(words).stream().limit(BODY_TERMS).forEach(terms::add);
        return terms;
    }

    /** What is searched for: the first distinct terms, each repeat adding less weight than the one before. */
    public Map<String, Float> query(Analyzer analyzer) {
        Map<String, Float> weights = new LinkedHashMap<>();
        for (String term : terms(analyzer)) {
            if (weights.size() < QUERY_TERMS || weights.containsKey(term)) {
                weights.merge(term, 1f, Float::sum);
            }
        }
        weights.replaceAll((term, count) -> count * 9 / (count + 8));
        return weights;
    }
}
