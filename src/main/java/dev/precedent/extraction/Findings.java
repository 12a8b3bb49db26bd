package dev.precedent.extraction;

import dev.precedent.common.Excerpt;
import dev.precedent.experience.Action;
import dev.precedent.experience.Dismissal;
import dev.precedent.experience.Outcome;
import dev.precedent.experience.Verdict;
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
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** The model's answer, in the shape of config/prompts/reading.schema.json. */
record Findings(List<Attempt> attempts, List<Fact> facts) {
    private static final int SHORTEST_QUOTE = 4;
    private static final double QUOTED_SHARE = 0.6;
    private static final int MOST = 10;

    record Attempt(String action, String proof, Outcome outcome) {}

    record Fact(String quote, String topic, String value) {}

    /** Keeps what can be found in the thread: the action's words in one comment, and its proof there or later. */
    Reading checkedAgainst(Ticket ticket, Analyzer analyzer) {
        List<Comment> thread = ticket.thread();
        List<String> shown = thread.stream()
                .map(comment -> ModelReader.shown(comment, Integer.MAX_VALUE / 2))
                .toList();
        return new Reading(
                attempts.stream()
                        .limit(MOST)
                        .flatMap(attempt -> checked(attempt, ticket, shown, analyzer).stream())
                        .distinct()
                        .toList(),
                facts.stream()
                        .limit(MOST)
                        .flatMap(fact -> checked(fact, thread, shown).stream())
                        .distinct()
                        .toList());
    }

    private static Optional<Reading.Attempt> checked(
            Attempt attempt, Ticket ticket, List<String> shown, Analyzer analyzer) {
        List<Comment> thread = ticket.thread();
        Set<String> terms = Set.copyOf(analyzer.terms(attempt.action()));
        int proved = quoting(shown, attempt.proof());
        if (proved < 0
                || terms.size() < 2
                || plain(attempt.action()).contains(plain(attempt.proof()))
                || !Action.isRepeatable(attempt.action())) {
            return Optional.empty();
        }
        IntToLongFunction shared = at -> analyzer.terms(shown.get(at)).stream()
                .distinct()
                .filter(terms::contains)
                .count();
        // A description tells of the problem, and an action found only there is the complaint itself.
        int stated = IntStream.rangeClosed(
                        attempt.outcome() == Outcome.FAILURE && shown.get(0).matches("(?is).*\\b(?:tried|already)\\b.*")
                                ? 0
                                : 1,
                        proved)
                .boxed()
                .max(Comparator.comparingLong(shared::applyAsLong))
                .orElse(-1);
        if (stated < 0 || shared.applyAsLong(stated) < QUOTED_SHARE * terms.size()) {
            return Optional.empty();
        }
        String sentence = Prose.sentences(shown.get(proved)).stream()
                .filter(each -> plain(each).contains(plain(attempt.proof())))
                .findFirst()
                .orElse(attempt.proof());
        boolean believable = Verdict.allows(sentence, attempt.outcome())
                && (attempt.outcome() != Outcome.SUCCESS
                        || (!Verdict.disclaims(shown.get(proved))
                                && (thread.get(proved).fromCustomer() || !Dismissal.of(ticket))));
        return Optional.of(new Reading.Attempt(
                        Excerpt.of(attempt.action(), 240).replaceFirst("\\.$", ""),
                        Reading.hash(thread.get(stated)),
                        attempt.outcome(),
                        Excerpt.of(attempt.proof(), 200),
                        Reading.hash(thread.get(proved))))
                .filter(found -> believable);
    }

    private static Optional<Reading.Fact> checked(Fact fact, List<Comment> thread, List<String> shown) {
        int stated = quoting(shown, fact.quote());
        String value = Excerpt.of(fact.value(), 200);
        return Topic.of(fact.topic())
                .filter(topic -> stated >= 0
                        && thread.get(stated).fromCustomer()
                        && Prose.sentences(shown.get(stated)).stream()
                                .filter(sentence -> plain(sentence).contains(plain(value)))
                                .allMatch(FactReader::couldBeOwn)
                        && !plain(value).isEmpty()
                        && plain(fact.quote()).contains(plain(value)))
                .flatMap(topic -> FactReader.valueAs(topic, value)
                        .map(standard -> new Reading.Fact(topic, standard, Reading.hash(thread.get(stated)))));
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
