package dev.precedent.jiraformat;

import dev.precedent.ticket.Link;
import java.util.Optional;
import java.util.regex.Pattern;

/** Picks the links that tie two tickets' problems together. Sites rename link types, so their phrases decide. */
public final class JiraLinks {
    private static final Pattern DUPLICATE = pattern("dupli|doublon");
    private static final Pattern CAUSE = pattern("caus|problem/incident|verursach");
    private static final Pattern BLOCK = pattern("block|bloq");
    private static final Pattern DEPEND = pattern("depend|dépend|abhäng");
    private static final Pattern PASSIVE = pattern("\\b(?:by|von|durch|por|par)$|dependent of|dependency of|depended");

    private JiraLinks() {}

    /**
     * @param outward the ticket at which the type's outward phrase starts, as A in "A blocks B"
     * @param phrase that phrase; empty if the source gives only the type's name
     */
    public static Optional<Link> of(String outward, String type, String phrase, String inward) {
        String words = type + " " + phrase;
        boolean passive = PASSIVE.matcher(phrase.strip()).find();
        String subject = passive ? inward : outward;
        String object = passive ? outward : inward;
        if (outward.isEmpty() || inward.isEmpty() || outward.equals(inward)) {
            return Optional.empty();
        }
        if (DUPLICATE.matcher(words).find()) {
            return Optional.of(new Link(subject, Link.Kind.DUPLICATES, object));
        }
        if (CAUSE.matcher(words).find()) {
            return Optional.of(new Link(object, Link.Kind.CAUSED_BY, subject));
        }
        if (DEPEND.matcher(phrase.isEmpty() ? type : phrase).find()) {
            return Optional.of(new Link(subject, Link.Kind.BLOCKED_BY, object));
        }
        return BLOCK.matcher(words).find()
                ? Optional.of(new Link(object, Link.Kind.BLOCKED_BY, subject))
                : Optional.empty();
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
