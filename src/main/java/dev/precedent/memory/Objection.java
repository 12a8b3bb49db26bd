package dev.precedent.memory;

import dev.precedent.text.Prose;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What holds a customer back from buying or renewing, by rules for English. */
public enum Objection {
    PRICE(
            "too (?:expensive|pricey|costly|much money)|(?:price|cost|quote)s? (?:is|are|seems?|looks?) (?:a bit |far |way )?(?:too )?(?:high|steep)|(?:cannot|can.t) (?:afford|justify)|(?:over|out of|no|outside) (?:our |the )?budget|(?:don.t|do not) have the budget|overpriced"),
    COMPETITOR(
            "competitors?|(?:another|other|different|current) (?:vendor|supplier|provider)s?|(?:is|are) cheaper|we already (?:use|have) (?:a|an|another) (?:tool|product|system|solution)"),
    TIMING(
            "not (?:the right|a good) time|bad tim(?:e|ing)|not (?:until|before) next (?:quarter|year)|(?:maybe|perhaps|revisit (?:it|this)) next (?:quarter|year)|not a priority|not ready to (?:buy|commit|switch|sign|upgrade)|too (?:early|soon) for us"),
    AUTHORITY(
            "(?:need|have) to (?:ask|check with|run (?:it|this) (?:by|past)|talk to) (?:my|our|the) (?:boss|manager|board|cfo|cto|ceo|procurement|finance)|not my (?:decision|call)|needs? (?:sign-?off|approval) from"),
    FEATURE(
            "(?:you|your product|it) (?:lacks?|(?:do|does)(?:n.t| not) (?:have|offer|integrate))|missing (?:features?|an integration)|deal-?breaker|(?:cannot|can.t|won.t) (?:buy|sign|switch) without"),
    SECURITY(
            "(?:worried|concerned|concerns?|nervous|unsure) (?:about|over) (?:the |our |your )?(?:data )?(?:security|privacy|compliance|protection|residency|gdpr)|(?:security|privacy|compliance) (?:concerns?|team (?:will|would|won.t))|(?:need|require) (?:soc ?2|iso ?27001)"),
    EFFORT(
            "(?:migrat|switch|roll|onboard|implement)\\w*(?: out)? (?:would|will|is|sounds|seems) (?:be |take )?(?:too )?(?:hard|long|much|painful|risky|months|a lot)|too (?:complex|complicated|much (?:work|effort))"),
    CONTRACT(
            "lock(?:ed)?[ -]in(?:to)?|(?:contract|commitment|term) is too long|(?:cannot|can.t|won.t|don.t want to|do not want to) (?:commit|sign) (?:to |for )(?:a |an |\\w+ )?(?:year|years|annual|long)");

    private static final Pattern DENIED = Pattern.compile("(?i)(?:\\bnot|n['’]t|\\bno|\\bnever)(?: \\w+){0,3} $");

    private final Pattern words;

    Objection(String words) {
        this.words = Pattern.compile("\\b(?:" + words + ")\\b", Pattern.CASE_INSENSITIVE);
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static List<Objection> in(String text) {
        return Stream.of(values())
                .filter(objection -> Prose.sentences(text).stream()
                        .anyMatch(sentence -> objection
                                .words
                                .matcher(sentence)
                                .results()
                                .anyMatch(found -> !DENIED.matcher(sentence.substring(0, found.start()))
                                        .find())))
                .toList();
    }
}
