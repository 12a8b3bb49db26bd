package dev.precedent.fit;

import static dev.precedent.fit.Fit.FOLDS;

import dev.precedent.fit.Threads.LabelledThread;
import dev.precedent.fit.Trainer.Choice;
import dev.precedent.fitted.Features;
import dev.precedent.fitted.LinearModel;
import dev.precedent.reading.Post;
import dev.precedent.reading.Replies;
import dev.precedent.reading.ReplyFeatures;
import dev.precedent.reading.Sentence;
import dev.precedent.reading.Signs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Fits the readers of words, and then the judges of replies. A judge learns from signs that were read by a fit on other
 * threads, since those are what it will be given.
 */
final class ThreadFit {
    private static final int ALL = -1;

    private record Example(LabelledThread thread, List<Post> replies, List<Features> words) {
        /** The made-up threads are few, and the only ones with a helpdesk's terse notes and other languages. */
        double weight() {
            return thread.set().equals("own") ? 4 : 1;
        }

        int number(int at) {
            return Integer.parseInt(replies.get(at).comment().id());
        }

        /** The reply's place among those that have words; past them for none. */
        int place(int number) {
            return IntStream.range(0, replies.size())
                    .filter(at -> number(at) == number)
                    .findFirst()
                    .orElse(replies.size());
        }
    }

    private final List<Example> examples;
    private final Sentences sentences;
    private final Tally tally = new Tally();

    ThreadFit(List<LabelledThread> threads) {
        sentences = new Sentences(threads);
        examples = threads.parallelStream()
                .filter(thread -> thread.labels() != null || thread.marked() > 0)
                .map(thread -> {
                    List<Post> replies = thread.posts().stream()
                            .skip(1)
                            .map(Post::of)
                            .filter(post -> !post.text().isBlank())
                            .toList();
                    return new Example(
                            thread,
                            new ArrayList<>(replies),
                            replies.stream()
                                    .map(post -> Signs.features(post.prose()))
                                    .toList());
                })
                .filter(example -> !example.replies().isEmpty())
                .toList();
    }

    Map<String, byte[]> weights() {
        IntStream.range(0, FOLDS).forEach(this::readSigns);
        List<Replies.Judges> judges = IntStream.range(0, FOLDS)
                .parallel()
                .mapToObj(this::judges)
                .map(f -> new Replies.Judges(
                        new LinearModel(f.get(0)), new LinearModel(f.get(1)), new LinearModel(f.get(2))))
                .toList();
        examples.forEach(example -> check(example, judges.get(example.thread().fold())));
        tally.print();
        Map<String, byte[]> weights = new HashMap<>();
        List<byte[]> readers = sentences.fit(ALL);
        IntStream.range(0, readers.size()).forEach(n -> weights.put(Sentences.READERS.get(n), readers.get(n)));
        weights.put("remedy", remedy(ALL));
        List<byte[]> all = judges(ALL);
        weights.putAll(Map.of("answer", all.get(0), "confirmed", all.get(1), "refuted", all.get(2)));
        return weights;
    }

    private void readSigns(int fold) {
        List<LinearModel> models =
                sentences.fit(fold).stream().map(LinearModel::new).toList();
        var readers = new Sentence.Readers(models.get(0), models.get(1), models.get(2), models.get(3));
        sentences.check(fold, readers, tally);
        LinearModel remedy = new LinearModel(remedy(fold));
        for (Example example : examples) {
            for (int at = 0;
                    example.thread().fold() == fold && at < example.replies().size();
                    at++) {
                Post post = example.replies().get(at);
                List<Sentence> read = post.sentences().stream()
                        .map(sentence -> Sentence.of(sentence.text(), readers))
                        .toList();
                example.replies()
                        .set(
                                at,
                                post.with(Signs.of(remedy.chance(example.words().get(at)), read)));
            }
        }
    }

    private byte[] remedy(int without) {
        List<Choice> choices = new ArrayList<>();
        for (Example example : outside(without)) {
            Labels labels = example.thread().labels();
            for (int at = 0; labels != null && at < example.replies().size(); at++) {
                choices.add(Choice.yesOrNo(
                        example.words().get(at), labels.holdsRemedy(example.number(at)), example.weight()));
            }
        }
        return Trainer.fit(choices, 0.5, 3);
    }

    private List<byte[]> judges(int without) {
        List<Choice> answers = new ArrayList<>();
        List<Choice> confirmed = new ArrayList<>();
        List<Choice> refuted = new ArrayList<>();
        for (Example example : outside(without)) {
            ReplyFeatures features = new ReplyFeatures(example.replies());
            int size = example.replies().size();
            List<Features> options =
                    IntStream.range(0, size).mapToObj(features::of).toList();
            int marked = example.place(example.thread().marked());
            // A set of marked threads has none without an answer, so it teaches only the choice among replies.
            if (marked < size && size > 1) {
                answers.add(new Choice(options, marked, 4));
            }
            Labels labels = example.thread().labels();
            if (labels != null) {
                List<Features> orNone = new ArrayList<>(options);
                orNone.add(features.ofNone());
                answers.add(new Choice(orNone, example.place(labels.answer()), example.weight()));
                for (int at = 0; at < size; at++) {
                    confirmed.add(
                            Choice.yesOrNo(options.get(at), labels.isConfirmed(example.number(at)), example.weight()));
                    refuted.add(
                            Choice.yesOrNo(options.get(at), labels.isRefuted(example.number(at)), example.weight()));
                }
            }
        }

        return List.of(Trainer.fit(answers, 4, 8), Trainer.fit(confirmed, 2, 4), Trainer.fit(refuted, 2, 4));
    }

    private void check(Example example, Replies.Judges judges) {
        Replies read = Replies.of(example.replies(), judges);
        int picked =
                read.answer().map(post -> Integer.parseInt(post.comment().id())).orElse(0);
        LabelledThread thread = example.thread();
        if (thread.marked() > 0 && thread.posts().size() > 2) {
            tally.count(thread.set() + " picks", picked == thread.marked());
            tally.count(thread.set() + " confirmed", read.isConfirmed());
            if (read.isConfirmed()) {
                tally.count(thread.set() + " picks_when_confirmed", picked == thread.marked());
            }
        }
        Labels labels = thread.labels();
        if (labels != null) {
            String kind = thread.set().equals("own") ? "made-up " : "real ";
            tally.count(kind + "answer as labelled", picked == labels.answer());
            tally.claim(kind + "has an answer", picked > 0, labels.answer() > 0);
            for (int at = 0; at < example.replies().size(); at++) {
                int number = example.number(at);
                tally.claim(kind + "worked", read.hasWorked() && picked == number, labels.isConfirmed(number));
                tally.claim(
                        kind + "did not work",
                        read.refuted().contains(example.replies().get(at)),
                        labels.isRefuted(number));
            }
        }
    }

    private List<Example> outside(int fold) {
        return examples.stream()
                .filter(example -> example.thread().fold() != fold)
                .toList();
    }
}
