package dev.precedent.terminal;

import dev.precedent.common.Excerpt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Progress bars on standard error: redrawn in a terminal, and a line now and then in a log. */
public final class Progress {
    private static final int WIDTH = 79;

    private Progress() {}

    public static ProgressBar ofBytes(String task, long total) {
        ProgressBarBuilder bar = builder(task, total);
        return (total >= 10 << 20
                        ? bar.setUnit(" MB", 1 << 20)
                        : total >= 10 << 10 ? bar.setUnit(" kB", 1 << 10) : bar.setUnit(" B", 1))
                .build();
    }

    /** Prints a line while a bar is showing, over the bar, which is then drawn again below. */
    public static void interrupt(String line) {
        System.err.println((isTerminal() ? "\r" + " ".repeat(WIDTH) + "\r" : "") + Page.printable(line));
    }

    public static ProgressBar ofTickets(String task, long total) {
        return builder(task, total).build();
    }

    /** Waits a moment between looks at work that other threads do. */
    public static void pause() {
        try {
            Thread.sleep(200);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }

    private static ProgressBarBuilder builder(String task, long total) {
        ProgressBarBuilder bar = new ProgressBarBuilder()
                .setTaskName(Excerpt.of(task, 24))
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII);
        return isTerminal()
                ? bar.setUpdateIntervalMillis(200).setConsumer(new ConsoleProgressBarConsumer(System.err, WIDTH))
                : bar.setUpdateIntervalMillis(15_000)
                        .setConsumer(new DelegatingProgressBarConsumer(withoutRepeats(), WIDTH));
    }

    /** The library draws a finished bar twice. */
    private static Consumer<String> withoutRepeats() {
        AtomicReference<String> last = new AtomicReference<>("");
        return line -> {
            if (!line.equals(last.getAndSet(line))) {
                System.err.println(line.stripTrailing());
            }
        };
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
    public static boolean isTerminal() {
        return System.console() != null;
    }
}
