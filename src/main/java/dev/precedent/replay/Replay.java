package dev.precedent.replay;

import static java.util.stream.Collectors.toSet;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Plural;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.recall.Tuning;
import dev.precedent.recall.Weights;
import dev.precedent.search.Embedder;
import dev.precedent.search.IndexStamp;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Tickets.Heading;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Plays the ledger's tickets in time order, showing recall only what was known before each. It changes nothing. */
@Component
public final class Replay {
    private static final int MOST_LABELLED = 3000;
    private static final int MOST_UNLABELLED = 1000;
    private static final int FEWEST_UNLABELLED = 100;
    private static final int EXAMPLES = 5;

    /** Is told how many tickets will be played, and then of each one. */
    public interface Listener {
        void willPlay(int tickets);

        void played();
    }

    private final DeskLabels deskLabels;
    private final Tickets tickets;
    private final Recall recall;
    private final Tuning tuning;
    private final Embedder embedder;
    private final IndexStamp stamp;
    private final AnswerReplay answerReplay;

    Replay(
            DeskLabels deskLabels,
            Tickets tickets,
            Recall recall,
            Tuning tuning,
            Embedder embedder,
            IndexStamp stamp,
            AnswerReplay answerReplay) {
        this.answerReplay = answerReplay;
        this.deskLabels = deskLabels;
        this.tickets = tickets;
        this.recall = recall;
        this.tuning = tuning;
        this.embedder = embedder;
        this.stamp = stamp;
    }

    public Report run(Listener listener) {
        boolean vectors = embedder.load() && !stamp.isOfAnotherModel();
        DeskLabels.Found found = deskLabels.find();
        List<Trial> trials = trials(found, listener);
        Weights weights = tuning.weights();
        List<Reply> replies = replies(trials, trial -> Reply.ofPrecedent(trial, weights));
        Scores precedent = Scores.of("Precedent", replies, Match.SPEAKING_ODDS);
        List<Scores> methods = new ArrayList<>(
                List.of(precedent, baseline("Keywords", replies(trials, Reply::ofKeywords), precedent)));
        if (vectors) {
            methods.add(baseline("Vectors", replies(trials, Reply::ofVectors), precedent));
            methods.add(baseline("Fused", replies(trials, Reply::ofFusion), precedent));
        }
        return new Report(
                precedent.get(Measure.FIRST).total(),
                basis(found, trials, weights, vectors),
                methods,
                vectors
                        ? Fitting.of(trials, weights)
                        : new Fit("The ranker cannot be fitted without the embedding model.", null, List.of()),
                examples(replies),
                answerReplay.run());
    }

    private List<Trial> trials(DeskLabels.Found found, Listener listener) {
        Map<Long, Map<Long, Heading>> labels = new HashMap<>();
        Stream.concat(found.duplicates().stream(), found.outcomes().stream())
                .forEach(label -> label.answers()
                        .forEach(answer -> labels.computeIfAbsent(label.ticket().id(), id -> new HashMap<>())
                                .put(answer.id(), answer)));
        List<Long> history = new ArrayList<>(tickets.idsSince(Instant.ofEpochMilli(Long.MIN_VALUE)));
        Collections.reverse(history);
        List<Long> labelled =
                spread(history.stream().filter(labels::containsKey).toList(), MOST_LABELLED);
        // From the same period as the labelled ones if that gives enough, since recall has more to say as history
        // grows.
        Predicate<Long> isUnlabelled =
                id -> !labels.containsKey(id) && !found.linked().contains(id);
        List<Long> alongside = history.stream()
                .dropWhile(id -> !labels.containsKey(id))
                .filter(isUnlabelled)
                .toList();
        List<Long> unlabelled = spread(
                alongside.size() >= FEWEST_UNLABELLED
                        ? alongside
                        : history.stream().skip(1).filter(isUnlabelled).toList(),
                MOST_UNLABELLED);
        Set<Long> chosen = Stream.concat(labelled.stream(), unlabelled.stream()).collect(toSet());
        listener.willPlay(chosen.size());
        return history.stream().filter(chosen::contains).toList().parallelStream()
                .flatMap(id -> {
                    listener.played();
                    return tickets
                            .find(id)
                            .flatMap(stored -> trial(stored, labels.getOrDefault(id, Map.of())))
                            .stream();
                })
                .toList();
    }

    private Optional<Trial> trial(StoredTicket stored, Map<Long, Heading> answers) {
        Ticket ticket = stored.ticket();
        // One that was closed as a duplicate has an answer, but the desk does not say which.
        return !ticket.isRecallable() || (answers.isEmpty() && ticket.closedAs(Resolution.DUPLICATE))
                ? Optional.empty()
                : Optional.of(new Trial(
                        new Heading(stored.id(), ticket.key(), Excerpt.head(ticket.summary(), 500), ticket.created()),
                        answers,
                        recall.asFiled(ticket)));
    }

    private List<String> basis(DeskLabels.Found found, List<Trial> trials, Weights weights, boolean vectors) {
        Set<Long> duplicates =
                found.duplicates().stream().map(label -> label.ticket().id()).collect(toSet());
        long labelled = trials.stream().filter(Trial::isLabelled).count();
        long linked = trials.stream()
                .filter(trial -> duplicates.contains(trial.ticket().id()))
                .count();
        List<String> basis = new ArrayList<>();
        basis.add(String.format(
                Locale.ROOT,
                "Of %s, it played %,d with a label: %,d linked to an earlier duplicate, and %,d solved by a fix that had worked on an earlier ticket. It played %,d without a label too.",
                Plural.of(tickets.count(), "ticket"),
                labelled,
                linked,
                labelled - linked,
                trials.size() - labelled));
        if (trials.size() < tickets.count() - 1) {
            basis.add(
                    "The others only serve as history: the first of each group of duplicates, those from before the first label, automated or restricted ones, and any beyond the sample.");
        }
        if (labelled == 0) {
            basis.add(
                    "Without labels, only how often Precedent would speak can be measured. Export the issue links too, link duplicates, or record outcomes.");
        } else {
            basis.add(
                    "Plain search never stays silent, so each kind is made to speak on as many labelled tickets as Precedent does, choosing its strongest replies.");
            basis.add(
                    "Some unlabelled tickets are duplicates that nobody linked, so speaking on one is not always wrong.");
        }
        basis.add(
                "Each ticket sees only earlier tickets and earlier outcomes, in the words that they have now. Links are hidden from recall.");
        if (!weights.equals(Weights.SHIPPED)) {
            basis.add(
                    "The ranker has been fitted to this desk, so only the figures on later tickets are free of that. A new fit must beat it, and not the shipped one.");
        }
        if (!vectors) {
            basis.add("The embedding model is not in use, so Precedent goes by keywords alone.");
        }
        return basis;
    }

    private List<Report.Examples> examples(List<Reply> replies) {
        Predicate<Reply> spoken = reply -> reply.strength() >= Match.SPEAKING_ODDS;
        Predicate<Reply> labelled = reply -> reply.trial().isLabelled();
        return List.of(
                examples("Hits: it spoke, and the desk's answer was in the top 3", replies, spoken.and(Reply::isRight)),
                examples(
                        "Misses: it spoke, and the desk's answer was not in the top 3",
                        replies,
                        spoken.and(labelled).and(reply -> !reply.isRight())),
                examples(
                        "Misses: it stayed silent, though the desk has an answer",
                        replies,
                        spoken.negate().and(labelled)),
                examples("Unlabelled: it spoke, and only you can judge", replies, spoken.and(labelled.negate())));
    }

    private Report.Examples examples(String title, List<Reply> replies, Predicate<Reply> kind) {
        List<Reply> all = replies.stream().filter(kind).toList();
        return new Report.Examples(
                title,
                all.size(),
                spread(all, EXAMPLES).stream().map(this::example).toList());
    }

    private Report.Example example(Reply reply) {
        Map<Long, Heading> answers = reply.trial().answers();
        return new Report.Example(
                reply.trial().ticket(),
                tickets.headings(reply.found().stream().limit(1).toList()).values().stream()
                        .findFirst()
                        .orElse(null),
                Match.chance(reply.strength()),
                reply.rank() > 0
                        ? answers.get(reply.found().get(reply.rank() - 1))
                        : answers.values().stream()
                                .max(Comparator.comparing(Heading::created))
                                .orElse(null),
                reply.rank());
    }

    private static Scores baseline(String name, List<Reply> replies, Scores precedent) {
        return Scores.of(
                name,
                replies,
                Scores.thresholdFor(replies, precedent.get(Measure.SPEAKS).count()));
    }

    private static List<Reply> replies(List<Trial> trials, Function<Trial, Reply> method) {
        return trials.stream().map(method).toList();
    }

    /** At even steps, so that the choice is the same every time and favours no period. */
    static <T> List<T> spread(List<T> all, int most) {
        return all.size() <= most
                ? all
                : IntStream.range(0, most)
                        .mapToObj(step -> all.get((int) ((2L * step + 1) * all.size() / (2L * most))))
                        .toList();
    }
}
