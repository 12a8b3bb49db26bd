package dev.precedent.customer;

import static java.util.stream.Collectors.joining;

import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a customer's own words sound, by rules for English.
 *
 * @param words those that show it
 */
public record Tone(Kind kind, String words) {
    /** The first that applies is taken. */
    public enum Kind {
        ANGRY(
                -1,
                "unacceptable|furious|outrageous|ridiculous|fed up|angry|last straw|disgrace\\w*|appall\\w+|sick (?:and tired )?of"
                        + "|(?:extremely|very|really|so) (?:frustrat|disappoint|upset|unhappy)\\w*"
                        + "|cancel(?:l?ing)? (?:our|my|the) (?:contract|subscription|account|plan)"
                        + "|(?:will|going to|about to) cancel|switch(?:ing)? (?:to (?:a|another) )?(?:competitor|vendor|provider)s?"
                        + "|not (?:be )?renew(?:ing)?"),
        STRAINED(
                -0.5,
                "frustrat\\w+|disappoint\\w+|annoy\\w+|upset|unhappy|urgent(?:ly)?|asap|escalat\\w+|blocking (?:us|our)|blocker"
                        + "|show-?stopper|(?:second|third|fourth|fifth) time|yet again|still (?:waiting|broken|no \\w+)"
                        + "|losing (?:money|customers|users)"),
        PLEASED(
                1,
                "thank you (?:so|very) much|thanks (?:a lot|so much)|many thanks|(?:great|excellent|brilliant|awesome) (?:job|work|support|service)"
                        + "|works (?:great|perfectly)|much appreciated|delighted"),
        NEUTRAL(0, "(?!)");

        private final double sentiment;
        private final Pattern pattern;

        Kind(double sentiment, String words) {
            this.sentiment = sentiment;
            // The words are looked for before what could deny them, since looking back is slow.
            this.pattern = Pattern.compile(
                    "\\b(?=" + words + ")(?<!\\bnot |n.t |\\bno |\\bnon-|\\bnot an? |\\bnothing )(?:" + words + ")\\b",
                    Pattern.CASE_INSENSITIVE);
        }

        /** From -1 to 1. */
        public double sentiment() {
            return sentiment;
        }
    }

    public static Tone of(List<Ticket> tickets) {
        String text = tickets.stream().flatMap(Tone::ownWords).map(Prose::of).collect(joining("\n"));
        for (Kind kind : Kind.values()) {
            Matcher found = kind.pattern.matcher(text);
            if (kind != Kind.NEUTRAL && found.find()) {
                return new Tone(kind, found.group());
            }
        }
        return new Tone(Kind.NEUTRAL, "");
    }

    private static Stream<String> ownWords(Ticket ticket) {
        return Stream.concat(
                Stream.of(ticket.summary(), ticket.description()),
                ticket.conversation().stream().filter(Comment::fromCustomer).map(Comment::body));
    }
}
