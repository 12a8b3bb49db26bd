package dev.precedent.fit;

import static java.util.stream.Collectors.toMap;

import dev.precedent.fit.Threads.LabelledThread;
import dev.precedent.fit.Trainer.Choice;
import dev.precedent.fitted.Features;
import dev.precedent.reading.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The labelled sentences, and the readers that are fitted on them. */
final class Sentences {
    static final List<String> READERS = List.of("worked", "unsolved", "failed", "vain");

    /** The codes that each reader is to find. */
    private static final List<String> CODES = List.of("W", "UFV", "FV", "V");

    /** How posts were cut when they were labelled. */
    private static final Pattern SENTENCE = Pattern.compile("(?m)[^\\n]+?(?:[.!?]+(?=\\s|$)|$)", Pattern.UNIX_LINES);

    /** @param code '?' where it is only known to name no vain attempt */
    private record Labelled(int fold, String text, Features features, char code, double weight) {}

    private final List<Labelled> all = new ArrayList<>();

    Sentences(List<LabelledThread> threads) {
        Map<String, LabelledThread> byId = threads.stream().collect(toMap(LabelledThread::id, thread -> thread));
        for (String[] row : Fit.table("verdicts.tsv")) {
            LabelledThread thread = byId.get(row[0]);
            Matcher sentence = SENTENCE.matcher(thread.raw().get(Integer.parseInt(row[1])));
            for (int at = 0; at < row[2].length() && sentence.find(); ) {
                if (!sentence.group().isBlank()) {
                    add(thread.fold(), sentence.group().strip(), row[2].charAt(at++), 1);
                }
            }
        }
        for (String[] row : Fit.table("attempts.tsv")) {
            LabelledThread thread = byId.get(row[0]);
            String post = thread.raw().get(Integer.parseInt(row[1]));
            add(thread.fold(), post.substring(Integer.parseInt(row[2]), Integer.parseInt(row[3])), row[4].charAt(0), 1);
        }
        Fit.table("sentences.tsv").forEach(row -> add(all.size() % Fit.FOLDS, row[1], row[0].charAt(0), 2));
    }

    /** In the order of {@link #READERS}. */
    List<byte[]> fit(int withoutFold) {
        return IntStream.range(0, READERS.size())
                .parallel()
                .mapToObj(reader -> Trainer.fit(
                        all.stream()
                                .filter(one -> one.fold() != withoutFold && isKnown(one, reader))
                                .map(one -> Choice.yesOrNo(one.features(), shows(one, reader), one.weight()))
                                .toList(),
                        0.3,
                        3))
                .toList();
    }

    void check(int fold, Sentence.Readers readers, Tally tally) {
        all.stream().filter(one -> one.fold() == fold).forEach(one -> {
            Sentence read = Sentence.of(one.text(), readers);
            double[] chances = {read.worked(), read.unsolved(), read.failed(), read.vain()};
            IntStream.range(0, chances.length)
                    .filter(reader -> isKnown(one, reader))
                    .forEach(reader ->
                            tally.judge("sentence " + READERS.get(reader), chances[reader], shows(one, reader)));
        });
    }

    private void add(int fold, String text, char code, double weight) {
        all.add(new Labelled(fold, text, Sentence.features(text), code, weight));
    }

    private static boolean isKnown(Labelled one, int reader) {
        return one.code() != '?' || CODES.get(reader).equals("V");
    }

    private static boolean shows(Labelled one, int reader) {
        return CODES.get(reader).indexOf(one.code()) >= 0;
    }
}
