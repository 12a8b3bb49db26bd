package dev.precedent.advice;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Excerpt;
import dev.precedent.fix.Fix;
import dev.precedent.fix.SameFix;
import dev.precedent.text.Line;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Citation;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps of a model's words only what the evidence bears out. */
final class Grounding {
    private static final int LONGEST = 400;
    private static final Pattern KEY =
            Pattern.compile("(?i)\\b[A-Z][A-Z0-9_]*-\\d+\\b|#\\d{2,}\\b|(?<=\\b(?:ticket|case|issue) )\\d{2,}\\b");
    private static final Pattern STANDARD =
            Pattern.compile("(?i)(?:utf|iso|sha|tls|rfc|cve|aes|http|ora|windows|base)-\\d+");
    private static final Pattern VERSION = Pattern.compile(
            "(?i)\\b(?:fix|resolv|solv|ship|releas|upgrad|updat|patch|address)\\w*\\b[^.;]{0,40}?\\b(?:in|with|by|to) (?:version |release |v)?(\\d+(?:\\.\\d+)+)");
    private static final Pattern FIXED = Pattern.compile(
            "(?i)(?<!\\b(?:whether|if|until|that|confirm|check|verify)\\b.{0,60})(?:\\b(?:is|has been|have been|are|was)|['’]s) (?:now |already )?(?:fixed|resolved|solved|patched)\\b");
    private static final Pattern ENGINEERED = Pattern.compile(
            "(?i)\\b(?:(?:shipped|released|deployed) (?:an?|the) (?:\\w+ )?(?:patch|fix|update)|(?:patch|fix) (?:has |was |is )+(?:been )?(?:shipped|released|available)|confirmed the (?:root )?cause)\\b");
    private static final Pattern ALWAYS = Pattern.compile(
            "(?i)\\b(?:every time|always|guaranteed|in (?:all|every) (?:\\w+ )?(?:case|ticket)s?|100 ?%)");
    private static final Pattern STEP = Pattern.compile("[;,] (?:and |then )*| (?:and|then) (?:then |also )?");
    private static final Pattern COUNT = Pattern.compile("\\b(\\d+) (?:out )?of (\\d+)\\b");
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)(?:https?://|www\\.)[^\\s\"')]*[\\w/]|\\b[\\w-]+\\.(?:com|net|org|io|example)\\b|[\\w.+-]+@[\\w.-]+\\w");
    private static final Pattern AGAINST = Pattern.compile(
            "(?i)\\b(?:not|never|avoid|already|failed|instead of|rather than|without|no need|skip)\\b|n['’]t");
    private static final Pattern CLAUSE = Pattern.compile("[;,]| but | then ");

    private final Evidence evidence;
    private final SameFix same;
    private final List<String> keys;
    private final String facts;
    private final List<String> barred;

    Grounding(Evidence evidence, SameFix same) {
        this.evidence = evidence;
        this.same = same;
        this.keys = evidence.sources().stream().map(Citation::key).toList();
        this.facts = Line.plain(Wording.evidence(evidence));
        this.barred = Stream.concat(
                        evidence.setbacks().stream(), evidence.avoid().stream().map(Fix::action))
                .toList();
    }

    Suggestion of(Suggestion said) {
        return new Suggestion(
                kept(said.understanding()),
                action(said.action()),
                claim(said.why()),
                kept(said.verify()),
                kept(said.limits()));
    }

    /** For the repair pass: without its action, an answer is worth nothing. */
    Optional<String> objection(Suggestion said) {
        if (!action(said.action()).text().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                !evidence.hasTickets()
                        ? "the action must be a next step that names no ticket, version or address"
                        : "the action must come from the evidence, cite only its keys, and not be something that failed");
    }

    private Suggestion.Claim action(Suggestion.Claim said) {
        Suggestion.Claim claim = claim(said);
        if (!evidence.hasTickets()) {
            return claim;
        }
        // Citing a real ticket for something that it does not say is invention too.
        String text = Prose.sentences(claim.text()).stream()
                .filter(sentence -> isBorneOut(sentence, claim.sources())
                        && STEP.splitAsStream(sentence).noneMatch(this::isAddedStep))
                .collect(joining(" "));
        return text.isEmpty() ? Suggestion.Claim.NONE : new Suggestion.Claim(text, claim.sources());
    }

    /** A change to the customer's system that rides along with a real fix. */
    private boolean isAddedStep(String step) {
        return same.isChange(step)
                && !VERSION.matcher(step).find()
                && evidence.actions().stream()
                        .flatMap(fix -> fix.wordings().stream())
                        .flatMap(STEP::splitAsStream)
                        .noneMatch(known -> same.touches(step, known));
    }

    private boolean isBorneOut(String sentence, List<String> cited) {
        Predicate<Citation> isCited = source -> cited.contains(source.key());
        List<Fix> confirmed =
                evidence.actions().stream().filter(fix -> fix.tried() > 0).toList();
        return evidence.actions().stream()
                        .anyMatch(fix -> fix.sources().stream().anyMatch(isCited)
                                && fix.wordings().stream()
                                        .anyMatch(wording -> CLAUSE.splitAsStream(sentence)
                                                .anyMatch(clause -> same.touches(clause, wording))))
                || evidence.precedents().stream()
                        .filter(precedent -> isCited.test(precedent.source())
                                || (precedent.original() != null && isCited.test(precedent.original())))
                        .anyMatch(precedent -> (precedent.fixed()
                                        && VERSION.matcher(sentence).find())
                                || (confirmed.isEmpty()
                                        && same.touches(
                                                sentence,
                                                precedent.summary() + " "
                                                        + precedent.source().key())));
    }

    private Suggestion.Claim claim(Suggestion.Claim said) {
        String text = kept(said.text());
        List<String> cited = Stream.concat(
                        said.sources().stream().map(String::strip),
                        keys.stream().filter(key -> names(text, key)))
                .distinct()
                .toList();
        return text.isEmpty() || !keys.containsAll(cited) || (cited.isEmpty() && evidence.hasTickets())
                ? Suggestion.Claim.NONE
                : new Suggestion.Claim(text, cited);
    }

    private String kept(String text) {
        return Excerpt.of(
                Prose.sentences(text).stream()
                        .map(sentence -> Excerpt.of(sentence, LONGEST))
                        .filter(this::holds)
                        .collect(joining(" ")),
                LONGEST);
    }

    private boolean holds(String sentence) {
        // To somebody who already has the fix, "it is fixed" is the one thing not to say.
        boolean regression =
                evidence.version() != null && evidence.version().kind() == VersionAdvice.Kind.POSSIBLE_REGRESSION;
        List<Evidence.Precedent> fixed = evidence.precedents().stream()
                .filter(precedent -> precedent.fixed() && !regression)
                .toList();
        String shipped = Stream.concat(
                        fixed.stream().map(Evidence.Precedent::standing),
                        evidence.actions().stream().map(Fix::action))
                .collect(joining("\n"));
        String rest = keys.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .reduce(
                        sentence,
                        (text, key) -> text.replaceAll("(?<![\\w-])#?" + Pattern.quote(key) + "(?!\\w)", "it"));
        return KEY.matcher(rest)
                        .results()
                        .allMatch(key -> STANDARD.matcher(key.group()).matches())
                && VERSION.matcher(sentence).results().allMatch(claim -> names(shipped, claim.group(1)))
                && (!FIXED.matcher(sentence).find()
                        || (!fixed.isEmpty() && VERSION.matcher(sentence).find()))
                && (!ENGINEERED.matcher(sentence).find() || !fixed.isEmpty())
                && (!ALWAYS.matcher(sentence).find()
                        || evidence.actions().stream()
                                .limit(1)
                                .anyMatch(best -> best.worked() > 1 && best.worked() == best.tried()))
                && COUNT.matcher(sentence)
                        .results()
                        .allMatch(count -> names(facts, count.group(1) + " of " + count.group(2)))
                && ADDRESS.matcher(sentence).results().allMatch(address -> facts.contains(address.group()))
                && CLAUSE.splitAsStream(sentence)
                        .noneMatch(clause -> !AGAINST.matcher(clause).find()
                                && barred.stream().anyMatch(action -> same.mentions(clause, action)));
    }

    private static boolean names(String text, String word) {
        return Pattern.compile("(?<![\\w.-])" + Pattern.quote(word) + "(?!\\w|\\.\\d)")
                .matcher(text)
                .find();
    }
}
