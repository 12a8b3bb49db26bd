package dev.precedent.cli;

import dev.precedent.terminal.Progress;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The user's browser. */
final class Desktop {
    private Desktop() {}

    /** Only for a person at a terminal with a screen; anywhere else the printed link serves. */
    static void open(String url) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        boolean screen = System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null;
        List<String> command = system.contains("mac")
                ? List.of("open", url)
                : system.contains("windows")
                        ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                        : screen ? List.of("xdg-open", url) : List.of();
        if (Progress.isTerminal() && !command.isEmpty()) {
            try {
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
            } catch (IOException noOpener) {
                System.out.println("Open the console's link in your browser.");
            }
        }
    }
}
