package dev.precedent.fit;

import dev.precedent.common.Resources;
import dev.precedent.fit.Threads.LabelledThread;
import dev.precedent.fit.Trainer.Choice;
import dev.precedent.fitted.LinearModel;
import dev.precedent.text.MailFrame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The program behind bin/fit: {@code Fit lines|threads DATA WEIGHTS}. Threads are read with the lines' weights. */
public final class Fit {
    static final int FOLDS = 4;

    private Fit() {}

    public static void main(String[] arguments) throws IOException {
        List<LabelledThread> threads = Threads.in(Path.of(arguments[1]));
        Map<String, byte[]> fitted = arguments[0].equals("lines")
                ? Map.of(
                        "greeting", frame("greeting", threads),
                        "closing", frame("closing", threads),
                        "footer", frame("footer", threads))
                : new ThreadFit(threads).weights();
        for (Map.Entry<String, byte[]> model : fitted.entrySet()) {
            Files.write(Path.of(arguments[2], model.getKey() + ".weights"), model.getValue());
        }
    }

    private static byte[] frame(String kind, List<LabelledThread> threads) {
        List<Choice> choices = new ArrayList<>();
        table("lines.tsv")
                .forEach(row -> choices.add(Choice.yesOrNo(MailFrame.features(row[1]), row[0].equals(kind), 2)));
        // The middle of a real reply is nearly always content.
        threads.stream()
                .filter(thread -> thread.labels() != null)
                .flatMap(thread -> thread.posts().stream().skip(1))
                .map(post -> post.body().lines().filter(line -> !line.isBlank()).toList())
                .filter(lines -> lines.size() > 4)
                .flatMap(lines -> lines.subList(1, Math.min(6, lines.size() - 3)).stream())
                .forEach(line -> choices.add(Choice.yesOrNo(MailFrame.features(line), false, 0.3)));
        return checked(kind, choices, 0.1, 1);
    }

    /** Fits on all, and prints how a fit on the other folds does on each. */
    private static byte[] checked(String name, List<Choice> choices, double ridge, int fewest) {
        Tally tally = new Tally();
        for (int fold = 0; fold < FOLDS; fold++) {
            int held = fold;
            LinearModel model = new LinearModel(Trainer.fit(
                    IntStream.range(0, choices.size())
                            .filter(n -> n % FOLDS != held)
                            .mapToObj(choices::get)
                            .toList(),
                    ridge,
                    fewest));
            for (int n = fold; n < choices.size(); n += FOLDS) {
                Choice choice = choices.get(n);
                tally.judge(name, model.chance(choice.options().get(0)), choice.right() == 0);
            }
        }
        tally.print();
        return Trainer.fit(choices, ridge, fewest);
    }

    static List<String[]> table(String name) {
        return Resources.text("fit/" + name)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.split("\t", -1))
                .toList();
    }
}
