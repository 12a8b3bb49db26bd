package dev.precedent.fix;

import static java.util.stream.Collectors.toSet;

import dev.precedent.search.Analyzer;
import dev.precedent.search.Likeness;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/**
 * Says whether two actions are one fix. Embeddings alone cannot: "enable" lies close to "disable", and "browser cache"
 * to "server cache". So verbs and numbers must agree first, and meaning settles only what the words leave open.
 */
@Component
public final class SameFix {
    private static final double ALIKE = 0.72;
    private static final double SYNONYM = 0.62;

    /** Longer texts are whole replies, and are the same if they share this much of their words. */
    private static final int SHORT = 160;

    private static final double SHARED_WORDS = 0.5;
    private static final int CACHED = 4096;

    private static final Pattern NUMBER = Pattern.compile("\\d+(?:[.,]\\d+)*");
    private static final Pattern NEGATION =
            Pattern.compile("\\b(?:not|never|avoid\\w*|without|stop\\w* using)\\b|n['’]t\\b");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\d]*");

    /** Words that name neither what was done nor what it was done to. */
    private static final String FILLER =
            "your our my we i you them his her its try tried trying please again s customer all instead then also so up from "
                    + "switch change set use make made move put ask told have has had do did done now just new latest once both setting option value mode";

    /** @param things the other words, by their stems */
    private record Reading(
            String text, Set<String> verbs, Set<String> numbers, Map<String, String> things, boolean negated) {}

    private final Analyzer analyzer;
    private final Set<String> filler;
    private final ConcurrentLruCache<String, Reading> readings = new ConcurrentLruCache<>(CACHED, this::read);
    private final ConcurrentLruCache<String, Set<String>> terms;
    private final Likeness likeness;

    public SameFix(Analyzer analyzer, Likeness likeness) {
        this.analyzer = analyzer;
        this.likeness = likeness;
        this.terms = new ConcurrentLruCache<>(CACHED, text -> Set.copyOf(analyzer.terms(text)));
        this.filler = Set.copyOf(analyzer.terms(FILLER));
    }

    public boolean test(String action, String another) {
        if (action.length() > SHORT || another.length() > SHORT) {
            Set<String> words = terms.get(action);
            Set<String> others = terms.get(another);
            long both = words.stream().filter(others::contains).count();
            return action.equals(another) || both > SHARED_WORDS * (words.size() + others.size() - both);
        }
        Reading one = readings.get(action);
        Reading other = readings.get(another);
        if (one.text().equals(other.text())
                || explains(one.text(), other.text())
                || explains(other.text(), one.text())) {
            return true;
        }
        if (one.negated() != other.negated()
                || diverge(one.numbers(), other.numbers())
                || (!one.verbs().isEmpty()
                        && !other.verbs().isEmpty()
                        && !one.verbs().equals(other.verbs()))) {
            return false;
        }
        Set<String> onlyOne = own(one, other);
        Set<String> onlyOther = own(other, one);
        int shared = one.things().size() - onlyOne.size();
        boolean sameVerbs = one.verbs().equals(other.verbs());
        if (onlyOne.isEmpty() || onlyOther.isEmpty()) {
            // One says more than the other: "restart the worker", "restart the export worker".
            int extra = onlyOne.size() + onlyOther.size();
            int common = shared + (sameVerbs ? one.verbs().size() : 0);
            return (sameVerbs && shared > 0 && extra <= common)
                    || (sameVerbs && extra == 0 && common > 0)
                    || (shared > 0 && likeness.of(one.text(), other.text()) >= ALIKE + 0.1);
        }
        // Each names something that the other does not, which had better be another word for it.
        boolean synonyms = likeness.of(String.join(" ", onlyOne), String.join(" ", onlyOther)) >= SYNONYM;
        boolean swapped = onlyOne.size() == 1
                && onlyOther.size() == 1
                && sameVerbs
                && !one.verbs().isEmpty();
        return (shared > 0 || (sameVerbs && !one.verbs().isEmpty()))
                && (synonyms || (!swapped && shared >= 2))
                && likeness.of(one.text(), other.text()) >= ALIKE;
    }

    /** Whether doing the first includes doing the second, as a step among others or as the whole. */
    public boolean includes(String action, String step) {
        return test(action, step) || steps(action).anyMatch(part -> test(part, step));
    }

    /** Whether offering the answer would have them do again what has failed, and nothing new. */
    public boolean repeats(String answer, String failure) {
        if (includes(failure, answer)) {
            return true;
        }
        Reading offered = readings.get(answer);
        Reading failed = readings.get(failure);
        Set<String> things = offered.things().keySet();
        Set<String> theirs = failed.things().keySet();
        // Either may be wrapped in a sentence: "Restarting it did not help", "Could you restart it, and tell us?"
        return offered.verbs().equals(failed.verbs())
                && !diverge(offered.numbers(), failed.numbers())
                && Math.min(things.size(), theirs.size()) + offered.verbs().size() >= 2
                && (theirs.containsAll(things) || (things.containsAll(theirs) && answer.length() <= 2 * SHORT));
    }

    /** Whether the text names the action, whatever else it says. */
    public boolean mentions(String text, String action) {
        Reading said = readings.get(text);
        Reading sought = readings.get(action);
        long shared = sought.things().keySet().stream()
                .filter(said.things()::containsKey)
                .count();
        return includes(text, action)
                || (said.verbs().containsAll(sought.verbs())
                        && !diverge(said.numbers(), sought.numbers())
                        && shared
                                >= (sought.verbs().isEmpty()
                                        ? Math.max(1, 0.75 * sought.things().size())
                                        : 0.5 * sought.things().size()));
    }

    /** Whether the words would change something, as restarting or deleting does. */
    public boolean isChange(String words) {
        Reading said = readings.get(words);
        return !said.verbs().isEmpty() && !said.negated();
    }

    /** Whether the text is at least about the action. */
    public boolean touches(String text, String action) {
        Reading said = readings.get(text);
        Reading sought = readings.get(action);
        long shared = sought.things().keySet().stream()
                        .filter(said.things()::containsKey)
                        .count()
                + sought.verbs().stream().filter(said.verbs()::contains).count();
        return !diverge(said.verbs(), sought.verbs())
                && (said.verbs().isEmpty() || !sought.verbs().isEmpty() || shared > 2)
                && shared >= Math.min(2, sought.things().size() + sought.verbs().size());
    }

    /** The same words, with a reason added. */
    private static boolean explains(String longer, String shorter) {
        return longer.startsWith(shorter)
                && longer.substring(shorter.length()).matches("(?s),? (?:since|because|as) .*");
    }

    private static Stream<String> steps(String action) {
        return Pattern.compile("[.;:,]\\s+|\\s(?:and|then|by|as in|because)\\s|\\s\\(")
                .splitAsStream(action);
    }

    private Reading read(String action) {
        String text = Verbs.standardised(action.replace("(customer)", ""))
                .replaceAll("[\\s.!]+$", "")
                .strip();
        Set<String> verbs = new HashSet<>();
        Map<String, String> things = new LinkedHashMap<>();
        WORD.matcher(text).results().map(MatchResult::group).forEach(word -> {
            if (Verbs.isStandard(word)) {
                verbs.add(word);
            } else {
                analyzer.terms(word).stream()
                        .limit(1)
                        .filter(stem -> !filler.contains(stem))
                        .forEach(stem -> things.put(stem, word));
            }
        });
        Set<String> numbers = NUMBER.matcher(text)
                .results()
                .map(number -> number.group().replace(",", "").replaceFirst("(\\.0)+$", ""))
                .collect(toSet());
        return new Reading(text, verbs, numbers, things, NEGATION.matcher(text).find());
    }

    private static Set<String> own(Reading one, Reading other) {
        Set<String> words = new LinkedHashSet<>();
        one.things().forEach((stem, word) -> {
            if (!other.things().containsKey(stem)) {
                words.add(word);
            }
        });
        return words;
    }

    private static boolean diverge(Set<String> one, Set<String> other) {
        return !one.containsAll(other) && !other.containsAll(one);
    }
}
