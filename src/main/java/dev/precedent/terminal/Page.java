package dev.precedent.terminal;

import java.io.PrintStream;

/** Wrapped text for a terminal. Control characters are dropped, since a ticket could use them to drive it. */
public final class Page {
    private static final int WIDTH = 100;

    private final PrintStream out;

    public Page(PrintStream out) {
        this.out = out;
    }

    public void heading(String text) {
        out.println();
        print("", "", text);
        out.println("=".repeat(Math.min(WIDTH, text.length())));
    }

    public void paragraph(String text) {
        out.println();
        print("", "", text);
    }

    public void indented(String text) {
        print("  ", "    ", text);
    }

    /** Lines as they are, for output that another program may read. */
    public void unwrapped(String text) {
        text.lines().map(Page::printable).forEach(out::println);
    }

    public void labelled(String label, String text) {
        out.printf("%-5s %s%n", label, printable(text));
    }

    public void boxed(String title, String text) {
        out.println();
        print("  +-- ", "  |   ", title);
        print("  | ", "  |   ", text);
        out.println("  +--");
    }

    private void print(String first, String following, String text) {
        for (String line : text.lines().filter(line -> !line.isBlank()).toList()) {
            String rest = printable(line);
            for (String prefix = first; !rest.isEmpty(); prefix = following) {
                int space = rest.lastIndexOf(' ', WIDTH - prefix.length());
                int end = prefix.length() + rest.length() <= WIDTH || space <= 0 ? rest.length() : space;
                out.println(prefix + rest.substring(0, end));
                rest = rest.substring(end).strip();
            }
        }
    }

    static String printable(String line) {
        return line.replaceAll("\\p{Cc}", " ").strip();
    }
}
