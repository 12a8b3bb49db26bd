package dev.precedent.search;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Logs;
import dev.precedent.text.Mail;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.regex.Pattern;

/** A problem in the two forms that are searched; tickets and queries are prepared alike. */
public record SearchText(String title, String body) {
    private static final int BODY_TERMS = 300;
    private static final int FEW_WORDS = 80;

    private static final Pattern URL = Pattern.compile("https?://\\S+");

    public SearchText {
        title = Excerpt.head(title, 500);
    }

    public static SearchText of(Ticket ticket) {
        return new SearchText(ticket.summary(), ticket.description());
    }

    /** What is embedded. Code and logs would crowd out the person's words, so they count only where those are few. */
    public String forVector() {
        String message = message();
        String prose = Prose.of(message);
        String words = prose.length() < FEW_WORDS ? message.replaceAll("(?m)^ +", "") : prose;
        return Excerpt.head(title + "\n" + URL.matcher(words).replaceAll(" "), 1500);
    }

    public Words words(Analyzer analyzer) {
        String text = URL.matcher(message()).replaceAll(" ");
        List<String> terms = analyzer.terms(Excerpt.head(text, 4000));
        return new Words(analyzer.terms(title), terms.subList(0, Math.min(BODY_TERMS, terms.size())));
    }

    /** The sender's own words; where a forward adds few, what it forwards too. */
    String message() {
        String shortened = Logs.shortened(body);
        String own = Mail.ownWords(shortened);
        return own.length() < FEW_WORDS ? (own + "\n" + Mail.passedOn(shortened)).strip() : own;
    }
}
