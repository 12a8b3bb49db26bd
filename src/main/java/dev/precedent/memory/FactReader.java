package dev.precedent.memory;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads facts about a customer from a sentence, by rules for English. Only what is said of the customer, and of the present, counts. */
public final class FactReader {
    public record Fact(Topic topic, String value) {}

    private record Rule(Topic topic, Pattern pattern, UnaryOperator<String> value) {
        Rule(Topic topic, String regex, UnaryOperator<String> value) {
            this(topic, Pattern.compile("\\b(?:" + regex + ")(?![\\w-])", Pattern.CASE_INSENSITIVE), value);
        }

        Rule(Topic topic, String regex) {
            this(topic, regex, UnaryOperator.identity());
        }
    }

    private static final String WE =
            "(?:i|we|our (?:\\w+ )?(?:team|company|office|servers?|instance|installation|site|staff))(?:['’](?:m|re|ve|d))?"
                    + "(?: (?:am|are|is|have|has|been|all|still|now|currently|only|just|actually|also|really|much|would|recently))*";
    private static final String RUN = WE
            + " (?:on|runs?|running|uses?|using|hosts?|hosted|deployed|(?:upgraded|updated|moved|migrated|switched|downgraded|rolled back)(?: from [^,;]{1,30}?)? to)";

    /** The rest of the clause, which may list several things, up to a word that turns its meaning. */
    private static final String AMONG =
            RUN + " (?:(?!\\b(?:not|no|but|instead|than|from|because|when|to|fails?|works?)\\b)[^;!?]){0,80}?\\b";

    private static final String CHANNEL =
            "(e-?mails?|(?:tele)?phone(?: calls?)?|calls?|ring|chat|slack|sms|text messages?|whatsapp|(?:the )?portal)";
    private static final String RELEASE = "(?: (?:server )?v?\\d{1,4}(?:\\.\\d{1,2}){0,2})?";
    private static final String ZONE =
            "((?-i:(?:UTC|GMT)(?: ?[+−-] ?\\d{1,2}(?::?\\d\\d)?)?|[ECMP][SD]T|[CEW]ES?T|BST|IST|JST|SGT|AE[SD]T|NZ[SD]T"
                    + "|(?:Europe|America|Asia|Africa|Australia|Pacific)/[A-Z][A-Za-z_]+)|(?:pacific|eastern|central|mountain)(?= (?:standard )?time))";
    private static final String TIER =
            "(free|basic|starter|standard|pro|professional|plus|team|business|premium|premier|enterprise|bronze|silver|gold|platinum)";

    private static final List<Rule> RULES = List.of(
            new Rule(
                    Topic.CONTACT,
                    WE
                            + " prefers? (?:to be (?:contacted|reached|updated) |(?:to )?(?:communicate|communication|talk|contact|updates|use|get) |that you |you )?(?:by |via |over |on |an? )?"
                            + CHANNEL
                            + "|(?:contact|reach|update) (?:me|us) (?:only )?(?:by|via|over|on|through) " + CHANNEL
                            + "|(?:^|(?<=[,;:] )|please )" + CHANNEL
                            + " (?:(?:me|us) )?(?:only|instead|from now on|in future|rather than|is (?:best|preferred))"
                            + "|give (?:me|us) a " + CHANNEL + " instead" + "|(?:only|always) " + CHANNEL + " (?:me|us)"
                            + "|(?:preferred (?:contact(?: method)?|channel)|best way to (?:reach|contact) (?:me|us))(?: is|:) (?:by |via )?"
                            + CHANNEL,
                    FactReader::channel),
            new Rule(
                    Topic.CONTACT,
                    "(?:^|(?<=[,;:] )|please )(?:(?:do not|don.t|never|stop) " + CHANNEL
                            + "(?:ing)?(?= me| us|[,.;!]|$)|no " + CHANNEL + "(?=,? please))" + "|" + WE
                            + " (?:do not|don.t|does not|doesn.t) (?:want|take) (?:any |to be contacted by )?"
                            + CHANNEL,
                    value -> Topic.NOT + channel(value)),
            new Rule(
                    Topic.OPT_OUT,
                    "(?:^|(?<=[,;:] )|please )((?:do not|don.t|never|stop) contact(?:ing)? (?:me|us)(?: again| any ?more)?(?=[.!]|$|,? (?:please|thanks))|remove (?:me|us) from your (?:contact|call) list|unsubscribe (?:me|us)(?=[.!]|$| from (?:all|everything)))"
                            + "|" + WE
                            + " (opts? out|opted out)(?: of (?:all )?(?:call-? ?backs|follow-?ups?|contact)|(?=[.!]|$))",
                    any -> "callbacks"),
            new Rule(
                    Topic.LANGUAGE,
                    "(?:(?:please|(?:can|could) you(?: please)?) (?:reply|respond|write|answer)(?: to (?:me|us))?|" + WE
                            + " prefers? (?:replies|to write)) in ((?-i:[A-Z][a-z]+(?:ish|ese|man|ch|ian)))"),
            new Rule(
                    Topic.TIME_ZONE,
                    "(?:(?:my|our) time ?zone(?: is(?: now)?|:)?|^time ?zone:|" + WE
                            + " (?:(?:based|located|working|works?|operates?|moved) )?(?:in|on|to) (?:[\\p{L} ]{2,30}?(?:, | \\())?(?:the )?(?:time ?zone )?) ?"
                            + ZONE),
            new Rule(
                    Topic.TIER,
                    "(?:" + RUN + " (?:the |an? |your )?|" + WE + " (?:an? |the |pays? for (?:the )?)?|(?:my|our) )"
                            + TIER + " (?:support )?(?:plan|tier|customer|subscription|support)"
                            + "|(?:my|our) (?:plan|tier) is (?:now )?" + TIER,
                    FactReader::capitalised),
            new Rule(
                    Topic.SLA,
                    "(?:(?:my|our) (?:\\w+ )?SLA (?:is|of|says|guarantees|requires|promises)(?: now)? (?:an? )?(?:response )?(?:within |in )?|^SLA: ?)((?:\\d+|one|two|four|eight)[ -](?:business )?(?:minute|hour|day)s?)"
                            + "|(?:our|" + WE
                            + "(?: on [^,;]{1,40} (?:with|and))? an?) ((?:\\d+|one|two|four|eight)[ -](?:business[ -])?(?:minute|hour|day)s?) (?:response )?SLA",
                    value -> value.replace('-', ' ').replaceFirst("^(?!1 |one )(.*[^s])$", "$1s")),
            new Rule(Topic.SEATS, WE + "(?: bought| pays? for)? (?:about |around )?(\\d[\\d,]*) (?:seats|licen[cs]es)"),
            new Rule(
                    Topic.RENEWAL,
                    "(?:my|our) (?:(?:contract|subscription|licen[cs]e) (?:renews|is up for renewal|is due for renewal)|renewal(?: date)? is(?: due)?) ((?:on |in )?(?:\\d{4}-\\d\\d-\\d\\d|(?:\\d{1,2} )?"
                            + DueDates.MONTH + "(?: \\d{1,2}\\b)?(?:,? \\d{4})?))"),
            new Rule(
                    Topic.VERSION,
                    "(?:" + RUN
                            + " (?:on )?(?:version |release |v)?|(?<=^|; )still on (?:version |v)?|(?:my|our) version is (?:now )?v?)(\\d+(?:\\.\\d+){1,3})(?! ?(?:[gmkt]b|%|s\\b|sec|min|hours?|million))"),
            new Rule(
                    Topic.HOSTING,
                    "(?:" + AMONG + "|" + WE
                            + " )(self-host(?:ed|s)?|on-?prem(?:ises?)?|(?:your|the) (?:hosted )?cloud(?: (?:version|edition|service))?(?=[,.;]|$| and| now)|saas)",
                    value -> value.matches("(?i)self.*|on.*") ? "on their own servers" : "in the cloud"),
            new Rule(
                    Topic.SYSTEM,
                    AMONG + "((?:(?-i:Windows)|mac ?os(?: x)?|os ?x|ubuntu|debian|centos|rhel|red hat|linux)" + RELEASE
                            + ")"),
            new Rule(
                    Topic.DATABASE,
                    "(?:" + AMONG
                            + "|(?:my|our) database is (?:now )?)((?:postgres(?:ql)?|mysql|mariadb|oracle|sql server|mongodb|sqlite)"
                            + RELEASE + ")",
                    value -> value.replaceFirst("(?i)postgres(?:ql)?", "PostgreSQL")),
            new Rule(
                    Topic.SIGN_IN,
                    "(?:" + AMONG + "|" + WE
                            + " (?:signs?|logs?) ?in (?:through|with|via) |our (?:sso|identity) provider is )(okta|azure ad|entra(?: id)?|onelogin|auth0|keycloak|adfs|ldap)"),
            new Rule(Topic.USES, AMONG + "((?:chrome|firefox|safari|(?-i:Edge)|internet explorer)" + RELEASE + ")"),
            new Rule(Topic.USES, AMONG + "((?:android|ios)" + RELEASE + ")"),
            new Rule(
                    Topic.USES,
                    "(?:" + AMONG + "|" + WE
                            + " behind (?:an? )?)((?:nginx|haproxy|cloudflare|zscaler|citrix|kubernetes|docker|aws|azure(?! ad))"
                            + RELEASE + ")"));

    /** Most sentences say nothing of their writer, and need no closer look. */
    private static final Pattern PERSONAL = Pattern.compile(
            "(?i)\\b(?:i|we|my|our|me|us|please|only|instead|prefer\\w*|best|time ?zone|sla|don.t|never|do not|stop)\\b");

    private static final Pattern UNREAL = Pattern.compile(
            "(?i)\\b(?:if|when|once|whether|unless|until|suppose|should|could|might|may|will|plan(?:ning)? to|used to|before|says?|said|assum\\w+|make sure|ensure)\\b[^,;]*$");
    private static final Pattern THEY =
            Pattern.compile("(?i)\\b(?:(?:the |this )?(?:customer|client)|they|you)\\b(?!['’]s)");
    private static final Pattern THEIR =
            Pattern.compile("(?i)\\b(?:(?:the |this )?(?:customer|client)['’]s|their|your)\\b");
    private static final Pattern DESK = Pattern.compile("(?i)\\b(?:i|we|my|our|me|us|please)\\b");

    private static final String JOINT = "[;,.:] | (?:since|because|as|who|and) | \\((?!customer)";
    private static final Pattern CLAUSE = Pattern.compile("(?=" + JOINT + ")");

    private FactReader() {}

    /** What a customer says of themselves. */
    static List<Fact> inOwn(String sentence) {
        if ((sentence.endsWith("?") && !sentence.matches("(?i)(?:can|could) you\\b.*please.*"))
                || !PERSONAL.matcher(sentence).find()) {
            return List.of();
        }
        List<Fact> facts = new ArrayList<>();
        for (Rule rule : RULES) {
            Matcher found = rule.pattern().matcher(sentence);
            boolean open = rule.topic() == Topic.USES || facts.stream().noneMatch(fact -> fact.topic() == rule.topic());
            if (open
                    && found.find()
                    && !UNREAL.matcher(sentence.substring(0, found.start())).find()) {
                IntStream.rangeClosed(1, found.groupCount())
                        .mapToObj(found::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresent(value ->
                                facts.add(new Fact(rule.topic(), rule.value().apply(value))));
            }
        }
        return facts;
    }

    /** What somebody else says of the customer, read as if the customer had said it. */
    static List<Fact> about(String customer, String sentence) {
        String named = sentence.replace(customer, "the customer");
        String turned = THEY.matcher(
                        THEIR.matcher(DESK.matcher(named).replaceAll("support")).replaceAll("our"))
                .replaceAll("we");
        return turned.matches("(?is).*\\b(?:we|our)\\b.*") ? inOwn(turned) : List.of();
    }

    /** A sentence that a person retains is about the customer, whatever its subject: "Dana prefers e-mail". */
    static List<Fact> inRetained(String customer, String sentence) {
        String predicate = sentence.replaceFirst(
                "(?i)^.{0,60}?\\b(?=(?:is|are|has|have|prefers?|runs?|uses?|does|do|signs?|pays?|works?|upgraded|moved)\\b)",
                "");
        return Stream.of(about(customer, sentence), inOwn(sentence), inOwn("we " + predicate), inOwn("our " + sentence))
                .filter(facts -> !facts.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The value that a corrected sentence gives its topic; the sentence itself, if no rule reads it. */
    static String valueIn(String sentence, String topic) {
        return inRetained("the customer", sentence).stream()
                .filter(fact -> fact.topic().id().equals(topic))
                .map(Fact::value)
                .findFirst()
                .orElse(sentence);
    }

    /** The last version that the writer says they run. */
    public static Optional<String> versionIn(String text) {
        return Prose.sentences(text).stream()
                .flatMap(sentence -> inOwn(Excerpt.of(sentence, 400)).stream())
                .filter(fact -> fact.topic() == Topic.VERSION)
                .map(Fact::value)
                .reduce((earlier, later) -> later);
    }

    /** A value that the language model names, in the form that the rules would give it; empty if they know none. */
    public static Optional<String> valueAs(Topic topic, String value) {
        String sentence =
                switch (topic) {
                    case CONTACT -> "we prefer %s";
                    case LANGUAGE -> "please reply in %s";
                    case TIME_ZONE -> "our time zone is %s";
                    case TIER -> "our plan is %s";
                    case SLA -> "our SLA is %s";
                    default -> "we use %s";
                };
        return inOwn(sentence.formatted(value)).stream()
                .filter(fact -> fact.topic() == topic)
                .map(Fact::value)
                .findFirst();
    }

    /** The text without any clause on a customer's account or on how to reach them. A set-up may be part of a fix, and stays. */
    public static String withoutPersonalFacts(String text) {
        return CLAUSE.splitAsStream(text)
                .map(clause -> inRetained("(customer)", clause.replaceFirst(JOINT, "")).stream()
                                .anyMatch(fact -> fact.topic().group() != Topic.Group.SET_UP)
                        ? " …"
                        : clause)
                .collect(joining())
                .strip();
    }

    private static String channel(String words) {
        String lower = words.toLowerCase(Locale.ROOT);
        return lower.contains("mail")
                ? "e-mail"
                : lower.matches(".*(?:phone|call|ring).*") ? "phone" : lower.startsWith("text") ? "sms" : lower;
    }

    private static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1).toLowerCase(Locale.ROOT);
    }
}
