package dev.precedent.cli;

import dev.precedent.common.Plural;
import dev.precedent.importing.ExportFile;
import dev.precedent.terminal.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import me.tongfei.progressbar.ProgressBar;

/** Shows the reading of one file: a progress bar, and what was refused or assumed. */
final class FileReport implements ExportFile.Listener, AutoCloseable {
    /** A file that is wrong throughout would otherwise scroll its first cause out of sight. */
    private static final int MOST_SHOWN = 100;

    private final Path file;
    private final ProgressBar bar;
    private long refusals;

    FileReport(Path file) throws IOException {
        this.file = file;
        this.bar = Progress.ofBytes("Reading " + file.getFileName(), Files.size(file));
    }

    @Override
    public void read(long bytes) {
        bar.stepBy(bytes);
    }

    @Override
    public void notice(String text) {
        Progress.interrupt(file + ": note: " + text);
    }

    @Override
    public void refused(long line, String cause) {
        if (++refusals <= MOST_SHOWN) {
            Progress.interrupt(file + (line > 0 ? ": line " + line : "") + ": " + cause);
        }
    }

    boolean refusedAny() {
        return refusals > 0;
    }

    @Override
    public void close() {
        bar.close();
        if (refusals > MOST_SHOWN) {
            System.err.println(file + ": and " + Plural.of(refusals - MOST_SHOWN, "more refused record"));
        }
    }
}
