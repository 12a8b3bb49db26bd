package dev.precedent.customer;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Plural;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** From 1 (calm) to 5, with the reason for each point above 1. */
public record Frustration(int level, List<String> reasons) {
    private static final Pattern ANGRY =
            Pattern.compile("(?i)\\b(unacceptable|furious|outrageous|ridiculous|fed up|angry|last straw|disgrace\\w*"
                    + "|cancel(?:l?ing)? (?:our|my|the) (?:contract|subscription|account|plan)"
                    + "|(?:will|going to|about to) cancel|switch(?:ing)? (?:to (?:a|another) )?(?:competitor|vendor|provider)s?"
                    + "|not (?:be )?renew(?:ing)?)\\b");
    private static final Pattern STRAINED = Pattern.compile(
            "(?i)\\b(frustrat\\w+|disappoint\\w+|annoy\\w+|urgent(?:ly)?|asap|escalat\\w+|blocking (?:us|our)|blocker"
                    + "|show-?stopper|(?:second|third|fourth|fifth) time|yet again|still (?:waiting|broken|no \\w+)"
                    + "|losing (?:money|customers|users))\\b");
    private static final int LONG_WAIT_DAYS = 30;
    private static final int CHASING_COMMENTS = 3;

    /** Judges one customer's tickets about a problem, by their own words alone. */
    public static Frustration of(List<Ticket> tickets, Instant now) {
        List<String> reasons = new ArrayList<>();
        int level = 1;
        String words =
                tickets.stream().flatMap(Frustration::ownWords).map(Prose::of).collect(joining("\n"));
        Matcher angry = ANGRY.matcher(words);
        Matcher strained = STRAINED.matcher(words);
        if (angry.find()) {
            level += 2;
            reasons.add("wrote \"" + angry.group() + "\"");
        } else if (strained.find()) {
            level++;
            reasons.add("wrote \"" + strained.group() + "\"");
        }
        long comments = tickets.stream()
                .flatMap(ticket -> ticket.conversation().stream())
                .filter(Comment::fromCustomer)
                .count();
        if (tickets.size() > 1 || comments >= CHASING_COMMENTS) {
            level++;
            reasons.add(
                    tickets.size() > 1
                            ? "reported it " + tickets.size() + " times"
                            : "wrote back " + comments + " times");
        }
        long days = tickets.stream()
                .mapToLong(ticket -> Duration.between(ticket.created(), now).toDays())
                .max()
                .orElse(0);
        if (days >= LONG_WAIT_DAYS) {
            level++;
            reasons.add("waited " + Plural.of(days, "day"));
        }
        return new Frustration(level, List.copyOf(reasons));
    }

    private static Stream<String> ownWords(Ticket ticket) {
        return Stream.concat(
                Stream.of(ticket.summary(), ticket.description()),
                ticket.conversation().stream().filter(Comment::fromCustomer).map(Comment::body));
    }
}
