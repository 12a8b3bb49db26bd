package dev.precedent.fix;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Everyday verbs of support work that mean the same, so that "bounced" and "restarted" compare as one. */
final class Verbs {
    /** The first of each line stands for the others. */
    private static final List<String> SYNONYMS = List.of(
            "restart reboot bounce recycle relaunch",
            "increase raise bump extend enlarge double lengthen",
            "decrease lower reduce shorten shrink halve",
            "clear flush purge empty wipe clean invalidate",
            "remove delete uninstall drop",
            "enable activate",
            "disable deactivate",
            "upgrade update",
            "downgrade revert rollback",
            "reinstall",
            "rebuild rebuilt recreate",
            "rotate renew regenerate reissue",
            "allow allowlist whitelist unblock permit",
            "block blacklist deny",
            "replace swap",
            "reset");

    private static final Map<String, String> PHRASES = Map.of(
            "(?:turn|switch)\\w* (.{0,40}?)\\boff and (?:back )?on(?: again)?|power.?cycl\\w*()", "restart $1",
            "(?:turn|switch)\\w* ((?:\\w+ ){0,4}?)off\\b", "disable $1",
            "(?:turn|switch)\\w* ((?:\\w+ ){0,4}?)on(?= |$)(?! (?:the|a) \\w+ (?:server|node|host))", "enable $1",
            "roll\\w* ((?:\\w+ ){0,3}?)back\\b", "downgrade $1");

    private static final List<Map.Entry<Pattern, String>> REWRITES = Stream.of(
                    PHRASES.entrySet().stream()
                            .sorted(Map.Entry.<String, String>comparingByValue().reversed()),
                    Stream.of(Map.entry("re-(?=[a-z]{4})", "re"), Map.entry("time[ -](?:out|limit)", "timeout")),
                    SYNONYMS.stream().map(line -> Map.entry(forms(line), line.substring(0, (line + " ").indexOf(' ')))))
            .flatMap(rewrites -> rewrites)
            .map(rewrite -> Map.entry(Pattern.compile("\\b(?:" + rewrite.getKey() + ")"), rewrite.getValue()))
            .toList();

    private static final Set<String> STANDARD = SYNONYMS.stream()
            .map(line -> line.substring(0, (line + " ").indexOf(' ')))
            .collect(toSet());

    private Verbs() {}

    /** The action in lower case, with each of these verbs in its standard form. */
    static String standardised(String action) {
        String text = action.toLowerCase(Locale.ROOT);
        for (Map.Entry<Pattern, String> rewrite : REWRITES) {
            text = rewrite.getKey().matcher(text).replaceAll(rewrite.getValue());
        }
        return text;
    }

    static boolean isStandard(String word) {
        return STANDARD.contains(word);
    }

    private static String forms(String verbs) {
        return Stream.of(verbs.split(" ", -1))
                .map(verb ->
                        verb.replaceFirst("e$", "").replaceFirst("y$", "[yi]").replaceFirst("([pt])$", "$1$1?"))
                .collect(joining("|", "(?:", ")(?:e|es|s|ed|ing)?\\b"));
    }
}
