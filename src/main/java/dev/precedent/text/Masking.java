package dev.precedent.text;

import dev.precedent.common.Excerpt;
import java.util.List;
import java.util.regex.Pattern;

/** Replaces contact details, payment numbers and credentials by a word in brackets. It goes by patterns alone. */
public final class Masking {
    private record Rule(Pattern pattern, String replacement) {
        Rule(String regex, String replacement) {
            this(Pattern.compile(regex), replacement);
        }
    }

    private static final String SECRET_NAME =
            "(?:pass(?:word|wd|phrase|code)|(?<![a-z])(?:pass|pw)|pwd|secret|token|(?:api|access|private|licen[cs]e|account|signing)[ _-]?key|credentials?)";

    /** Words that say how a password is doing, and so are not the password. */
    private static final String STATE =
            "not|no|never|too|the|a|in|on|and|but|being|still|now|also|(?:in)?valid|incorrect|correct(?=[.,]|$)|wrong|right|fine|empty|blank|reset|\\w+ed|\\w+ing";

    /** In this order: a credential may look like an address, and a card like a phone number. */
    private static final List<Rule> RULES = List.of(
            new Rule(
                    "(?s)-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----.*?(?:-----END [A-Z ]{0,50}-----|$)",
                    "(secret)"),
            new Rule("(://)[^\\s/:@]{0,100}:[^\\s/]{1,200}@", "$1(secret)@"),
            new Rule(
                    "(?i)(hooks\\.slack\\.com/services/|[?&](?:key|sig|signature|auth|code|sid)=)[^\\s&]{6,}",
                    "$1(secret)"),
            new Rule("(?i)\\b((?:set-)?cookie: ).{6,}", "$1(secret)"),
            new Rule(
                    "(?i)\\b(bearer (?=\\S{0,40}[\\d._-]\\S|\\S{20})|authorization: ?(?:basic|token) )\\S{6,}",
                    "$1(secret)"),
            new Rule(
                    "(?i)(" + SECRET_NAME
                            + "[\"']?\\s{0,3}(?:[:=]|=>)\\s{0,3})(?:\"[^\"\\n]{1,200}\"|'[^'\\n]{1,200}'|(?!\\(secret)(?![a-z]{1,7}\\b(?: |\\.?$))\\S{4,})",
                    "$1(secret)"),
            new Rule(
                    "(?i)\\b(" + SECRET_NAME
                            + "(?: (?:is|was|to)(?: now)?:?)? )(?=\\S{0,40}[\\d!@#$%&*]\\S|\\S{5,40}\\d|[\"'])(?!\\(secret)\\S{6,}",
                    "$1(secret)"),
            new Rule(
                    "(?i)\\b((?:my|our|the) (?:new )?pass(?:word|phrase) is )(?![^.,\\n]*\\b(?:" + STATE
                            + ")\\b)(?!\\(secret)[^.,\\n]{6,60}(?=[.,\\n]|$)",
                    "$1(secret)"),
            new Rule(
                    "(?i)\\b(pass(?:word|phrase|code) (?:for|of|on) [\\w .-]{1,40}? (?:is|was)(?: now)?:? )(?=\\S{0,40}[\\d!@#$%&*])\\S{6,}",
                    "$1(secret)"),
            new Rule("(?i)\\b(pass(?:word|phrase)(?: is)? )\"[^\"\\n]{1,100}\"", "$1(secret)"),
            new Rule(
                    "(?i)\\b((?:log-?in|credentials|creds)(?: (?:is|are|as|with))?:? [\\w.@-]{1,64} ?/ ?)(?=\\S{0,40}\\d)\\S{5,}",
                    "$1(secret)"),
            new Rule(
                    "((?:\\s-u|--user)[ =]?[\\w.@-]{1,64}:|\\b(?:mysql\\w*|mariadb)\\b[^\\n]{0,100}? -p|\\bsshpass -p ?)\\S{3,}",
                    "$1(secret)"),
            new Rule("(?i)\\b((?:cvv|cvc|pin)(?: is|:)? )\\d{3,8}\\b", "$1(secret)"),
            new Rule(
                    "\\b(?:[sprg]s?k[-_](?=[\\w-]{0,60}\\d)[\\w-]{16,}|gh[pousr]_\\w{20,}|github_pat_\\w{20,}|glpat-[\\w-]{16,}|xox[a-z]-[\\w-]{10,}"
                            + "|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\\w-]{30,}|ATATT[\\w=-]{20,}|eyJ[\\w-]{8,}+\\.[\\w-]{4,}+\\.[\\w-]*+)",
                    "(secret)"),
            new Rule(
                    "(?<![\\p{L}\\d_.+-])[\\p{L}\\d_.+'-]{1,64}@[\\p{L}\\d-]{1,63}(?:\\.[\\p{L}\\d-]{1,63}){0,6}\\.\\p{L}{2,24}(?!\\p{L})",
                    "(e-mail)"),
            // A long run of letters with several digits among them is a key, where a class name has none.
            new Rule(
                    "(?<![A-Za-z0-9+])(?=(?:[A-Za-z+]{0,40}+\\d){4})(?=\\d{0,40}+[A-Za-z])[A-Za-z0-9+]{32,}+={0,2}",
                    "(secret)"),
            new Rule(
                    "\\b[A-Z]{2}\\d{2}(?: ?[A-Z0-9]{4}){3,7}(?: ?\\d{1,3})?\\b|\\b\\d{3}-\\d{2}-\\d{4}\\b", "(number)"),
            new Rule(
                    "\\b\\d{4}(?:[ .-]\\d{4}){3}(?:[ -]\\d{3}\\b)?\\b|\\b3\\d{3}[ -]\\d{6}[ -]\\d{4,5}\\b|\\b[2-6]\\d{13,18}\\b",
                    "(card)"),
            new Rule(
                    "\\+ ?\\d[\\d ()./-]{7,18}\\d|(?<![\\w.])(?:1[ .-])?\\(?\\d{3}(?:\\) ?|[ .-])\\d{3}[ .-]\\d{4}\\b"
                            + "|(?<![\\w.:,-])\\(?0[1-9]\\d{0,3}\\)?(?:[ /-]{1,3}\\d{3,8}[ -]?\\d{3,4}|(?:[ .]\\d{2}){4}|\\d{8,9})\\b",
                    "(phone)"),
            new Rule(
                    "(?i)\\b((?:(?:tele|cell)?phone|tel|mobile|cell|fax|whatsapp|(?:call|reach|ring|text) (?:me|us|her|him))"
                            + "(?: (?:back|number|no\\.?|is|on|at)){0,3}[.: ]{1,3})\\(?\\d[\\d ()/-]{5,16}\\d",
                    "$1(phone)"));

    private Masking() {}

    public static String of(String text) {
        String masked = text;
        for (Rule rule : RULES) {
            masked = rule.pattern().matcher(masked).replaceAll(rule.replacement());
        }
        return masked;
    }

    /** The start of the text. It is cut after masking, since half a secret matches no pattern. */
    public static String head(String text, int limit) {
        return Excerpt.head(of(Excerpt.head(text, limit + 500)), limit);
    }
}
