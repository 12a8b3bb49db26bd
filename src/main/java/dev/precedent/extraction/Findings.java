package dev.precedent.extraction;

import dev.precedent.common.Excerpt;
import dev.precedent.experience.Outcome;
import dev.precedent.memory.FactReader;
import dev.precedent.memory.Topic;
import dev.precedent.search.Analyzer;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Ticket;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The model's answer, in the shape of config/prompts/reading.schema.json. */
record Findings(List<Attempt> attempts, List<Fact> facts) {
    private static final int SHORTEST_QUOTE = 4;
    private static final double QUOTED_SHARE = 0.6;
    private static final int MOST = 10;

    record Attempt(String action, String proof, Outcome outcome) {}

    record Fact(String quote, String topic, String value) {}

    /** Keeps what can be found in the thread: the answer's words in one comment, and its proof there or later. */
    Reading checkedAgainst(Ticket ticket, Analyzer analyzer) {
        List<Comment> thread = ticket.thread();
        List<String> shown = thread.stream()
                .map(comment -> ModelReader.shown(comment, Integer.MAX_VALUE / 2))
                .toList();
        return new Reading(
                attempts.stream()
                        .limit(MOST)
                        .flatMap(attempt -> checked(attempt, thread, shown, analyzer).stream())
                        .distinct()
                        .toList(),
                facts.stream()
                        .limit(MOST)
                        .flatMap(fact -> checked(fact, thread, shown).stream())
                        .distinct()
                        .toList());
    }

    private static Optional<Reading.Attempt> checked(
            Attempt attempt, List<Comment> thread, List<String> shown, Analyzer analyzer) {
        Set<String> terms = Set.copyOf(analyzer.terms(attempt.action()));
        boolean isClaim = attempt.outcome() != Outcome.UNKNOWN;
        int proved = isClaim ? quoting(shown, attempt.proof()) : thread.size() - 1;
        // An action cannot be its own proof.
        if (proved < 0
                || terms.size() < 2
                || (isClaim && plain(attempt.action()).contains(plain(attempt.proof())))) {
            return Optional.empty();
        }
        ToLongFunction<String> shared = text ->
                analyzer.terms(text).stream().distinct().filter(terms::contains).count();
        // A description can tell of a failed attempt, but never holds the answer.
        int stated = IntStream.rangeClosed(attempt.outcome() == Outcome.FAILURE ? 0 : 1, proved)
                .boxed()
                .max(Comparator.comparingLong(at -> shared.applyAsLong(shown.get(at))))
                .orElse(-1);
        if (stated < 0 || shared.applyAsLong(shown.get(stated)) < QUOTED_SHARE * terms.size()) {
            return Optional.empty();
        }
        // Only the customer can say how their own attempt went.
        if (isClaim && thread.get(stated).fromCustomer() && !thread.get(proved).fromCustomer()) {
            return Optional.empty();
        }
        // The model's words only point at the writer's.
        String sentence = Prose.sentences(thread.get(stated).body()).stream()
                .max(Comparator.comparingLong(shared))
                .orElse("");
        return Optional.of(new Reading.Attempt(
                Excerpt.of(sentence, 300),
                Reading.hash(thread.get(stated)),
                attempt.outcome(),
                isClaim ? Excerpt.of(attempt.proof(), 200) : "",
                Reading.hash(thread.get(isClaim ? proved : stated))));
    }

    private static Optional<Reading.Fact> checked(Fact fact, List<Comment> thread, List<String> shown) {
        int stated = quoting(shown, fact.quote());
        String value = Excerpt.of(fact.value(), 200);
        return Topic.of(fact.topic())
                .filter(topic -> stated >= 0
                        && thread.get(stated).fromCustomer()
                        && !plain(value).isEmpty()
                        && plain(fact.quote()).contains(plain(value)))
                .map(topic -> new Reading.Fact(
                        topic, FactReader.valueAs(topic, value).orElse(value), Reading.hash(thread.get(stated))));
    }

    /** The last comment that holds the words, or -1. */
    private static int quoting(List<String> shown, String quote) {
        String words = plain(quote);
        return IntStream.range(0, shown.size())
                .filter(at ->
                        words.length() >= SHORTEST_QUOTE && plain(shown.get(at)).contains(words))
                .max()
                .orElse(-1);
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", " ").strip();
    }
}
