package dev.precedent.release;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.Excerpt;
import dev.precedent.ticket.Version;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a release's notes say that it fixes. In doubt a key is not a fix: a wrong "fixed" is worse than silence.
 *
 * @param doubtful keys whose line can be read either way, as "Settings revert to default" can
 * @param reverted those of notFixed that a revert names
 * @param notFixed keys under "Known issues", in a revert, or said not to be fixed; they outrank any other mention
 * @param lines the fixes that name no key, in words
 */
public record ReleaseNotes(
        Set<String> fixed, Set<String> doubtful, Set<String> notFixed, Set<String> reverted, List<String> lines) {
    static final Pattern KEY = Pattern.compile(
            "(?<![A-Za-z0-9])(?!(?:UTF|ISO|SHA|TLS|RFC|CVE|AES|GHSA)-)[A-Z][A-Z0-9_]*-\\d+(?![\\dA-Za-z]|\\.\\d)");

    private static final int MOST_LINES = 1000;
    private static final Pattern NOT_FIXED_SECTION = words(
            "known (?:\\w+ )?(?:issues?|bugs?|problems?|defects?|regressions?)|limitations?|caveats?|(?:open|outstanding|remaining|pending) (?:issues|bugs|problems|items)"
                    + "|unresolved|not (?:yet )?(?:fixed|included|resolved|shipped|in this)|excluded|won.?t fix|reverts?|reverted|rolled back|rollbacks?|deferred|postponed|still (?:open|broken)"
                    + "|bekannte (?:probleme|fehler)|problèmes connus|problemas conocidos");
    private static final Pattern ASIDE_SECTION = words(
            "unreleased|planned|upcoming|roadmap|coming (?:soon|next|in|up)|next (?:release|version)|what.s next|to ?do|in progress|workarounds?|credits|contributors|thanks|acknowledg\\w+"
                    + "|dependenc\\w+|deprecat\\w+|api changes|requirements|install\\w*|upgrading|downloads?|checksums?|related|see also|references");
    private static final Pattern FIX_SECTION = Pattern.compile(
            "(?i)^\\W*(?:(?:bug|hot|security|other|minor|new|notable) ?)?(?:fix(?:es|ed)|resolved|bugs?|improvements?|enhancements?|features?|added|changed|changes|what.s (?:new|changed)|issues (?:fixed|resolved))\\b");
    private static final Pattern REVERT = words(
            "^\\W*(?:we )?(?:revert(?:s|ed|ing)?|roll(?:ed|s)? back|back(?:ed)? out)|(?:was|were|been|is|are|we) (?:\\w+ly )?(?:reverted|rolled back|backed out|undone)"
                    + "|(?<=\\()reverted|reverted(?=\\W*$)|revert of|this reverts");
    private static final Pattern RELAND = words("re-?land\\w*|re-?appl\\w+|revert \\W{0,2}revert");
    private static final Pattern DENIAL = words(
            "(?:not|never|\\w+n['’]t) (?:yet |fully |been |be )*(?:fix|resolv|address|includ|solv|make (?:it|the))\\w*|won.?t fix|not in this|(?:will|to) be (?:fixed|addressed|resolved)"
                    + "|fix (?:is |for .{1,30} is )?(?:planned|coming|pending)|partial(?:ly)? (?:fix|address|resolv)\\w*|no fix|^except|^\\W*known (?:issue|bug|problem|limitation)s?"
                    + "|is (?:still )?a known|(?<=\\| )(?:open|to do|in progress|reopened)(?=\\s*(?:\\||$))");

    /** Words that a bug's own title may hold just as well. */
    private static final Pattern HEDGE = words(
            "revert\\w*|roll(?:ed|s|ing)? ?back|undo\\w*|still|remains?|known (?:issue|bug|problem)s?|unresolved|unfixed|planned|deferred|postponed|slipped|work-?around"
                    + "|until|diagnos\\w+|logging|temporar\\w+|mitigat\\w+|attempt\\w*|wip");

    private static final Pattern SAYS_FIXED =
            Pattern.compile("(?i)^\\W*(?:fix(?:e[sd])?|resolve[sd])\\b|\\bno longer\\b");
    private static final Pattern MENTION = Pattern.compile(
            "(?i)\\b(?:see(?: also)?|related(?: to)?|relates to|introduced (?:by|in|with)|caused by|regression (?:from|of|in|since)|follow-?up (?:to|of|for)|tracked (?:in|as|by)|part of|unlike|similar to|towards?|prepar\\w+ for|tests? for|investigat\\w+)"
                    + "[ :\\[]{1,3}(?:the fix for )?(?:(?-i:[A-Z][A-Z0-9_]*-\\d+)(?:, | and )?){1,20}");
    private static final Pattern CLAUSE = Pattern.compile(
            "(?<=[.;!])\\s+|,?\\s(?:but|while|although|however)\\s|,?\\s(?=except\\s)|,\\s(?=(?:and )?(?:[A-Z][A-Z0-9_]*-\\d+ (?:is|remains|was|will)))");
    private static final Pattern VERSION_HEADING =
            Pattern.compile("(?i)^\\W*((?:[\\p{L}-]+ ){0,3}?)\\[?v?(\\d+(?:\\.\\d+)+(?:[.-]?[a-z]+\\.?\\d*)?)");
    private static final Pattern CHORE = Pattern.compile(
            "(?i)^\\W*(?:chore|docs?|ci|build|tests?|style|refactor|bump|merge|deps|full changelog)\\b");

    private enum Section {
        FIXES,
        ASIDE,
        NOT_FIXED
    }

    private record Open(int level, Section section, boolean isRevert) {}

    public static ReleaseNotes of(Collection<String> texts, String version) {
        ReleaseNotes all = new ReleaseNotes(
                new LinkedHashSet<>(),
                new LinkedHashSet<>(),
                new LinkedHashSet<>(),
                new LinkedHashSet<>(),
                new ArrayList<>());
        texts.forEach(text -> all.read(ownPart(Outline.of(text), Version.of(version))));
        all.fixed.removeAll(all.notFixed);
        all.doubtful.removeAll(all.notFixed);
        all.doubtful.removeAll(all.fixed);
        return new ReleaseNotes(
                all.fixed,
                all.doubtful,
                all.notFixed,
                all.reverted,
                all.lines.stream().distinct().limit(MOST_LINES).toList());
    }

    /** Of a whole change log, only this version's part. */
    private static List<Outline.Entry> ownPart(List<Outline.Entry> entries, Version version) {
        record Start(int at, String prefix, Version version) {}
        List<Start> starts = new ArrayList<>();
        for (int at = 0; at < entries.size(); at++) {
            Matcher heading = VERSION_HEADING.matcher(entries.get(at).text());
            if (entries.get(at).isHeading()
                    && heading.find()
                    && !heading.group(1).matches("(?i).*\\b(?:since|from|to|for|with)\\b.*")) {
                starts.add(new Start(
                        at,
                        heading.group(1)
                                .replaceAll("(?i)release|version|changes|fixed|fixes|new|\\bin\\b", "")
                                .strip(),
                        Version.of(heading.group(2))));
            }
        }
        Optional<Start> own =
                starts.stream().filter(start -> start.version().equals(version)).findFirst();
        // "Android 14.0" is a heading, but no version of this product.
        List<Start> others = starts.stream()
                .filter(start -> !start.version().equals(version)
                        && (start.prefix().isEmpty()
                                || own.filter(found -> found.prefix().equals(start.prefix()))
                                        .isPresent()))
                .toList();
        int from = own.map(Start::at).filter(any -> !others.isEmpty()).orElse(0);
        return entries.subList(
                from,
                others.stream()
                        .mapToInt(Start::at)
                        .filter(at -> at >= from)
                        .min()
                        .orElse(entries.size()));
    }

    private void read(List<Outline.Entry> entries) {
        Deque<Open> open = new ArrayDeque<>();
        for (Outline.Entry entry : entries) {
            String text = Excerpt.of(entry.text(), 2000);
            if (entry.isHeading() && !text.matches("(?i).*\\b(?:none|n/a)\\W*")) {
                enter(open, entry.level(), text);
            }
            Section section = open.isEmpty() ? Section.FIXES : open.peek().section();
            if (section == Section.NOT_FIXED) {
                notFixed.addAll(keys(MENTION.matcher(text).replaceAll("")));
                reverted.addAll(requireNonNull(open.peek()).isRevert() ? keys(text) : List.of());
            } else if (section == Section.FIXES
                    && (entry.level() == 0
                            || entry.level() == Outline.IMPLIED
                            || KEY.matcher(text).find())) {
                readLine(text, entry);
            }
        }
    }

    private static void enter(Deque<Open> open, int level, String heading) {
        boolean fixes = FIX_SECTION.matcher(heading).find() && !heading.matches("(?i).*\\b(?:next|not|and known)\\b.*");
        Optional<Section> named = fixes
                ? Optional.of(Section.FIXES)
                : NOT_FIXED_SECTION.matcher(heading).find()
                        ? Optional.of(Section.NOT_FIXED)
                        : ASIDE_SECTION.matcher(heading).find() ? Optional.of(Section.ASIDE) : Optional.empty();
        // "Android:" under "Known issues:" does not end the known issues.
        if (level == Outline.IMPLIED && named.isEmpty()) {
            return;
        }
        open.removeIf(outer -> outer.level() >= level);
        Section outer = open.isEmpty() ? Section.FIXES : open.peek().section();
        open.push(new Open(
                level,
                outer == Section.FIXES
                                || (fixes
                                        && outer == Section.NOT_FIXED
                                        && level != Outline.IMPLIED
                                        && heading.matches("(?i).*(?:fix|resolved).*"))
                        ? named.orElse(Section.FIXES)
                        : outer,
                heading.matches("(?i).*\\brevert.*")));
    }

    private void readLine(String line, Outline.Entry entry) {
        boolean denied = false;
        List<String> previous = List.of();
        for (String clause : CLAUSE.split(MENTION.matcher(line).replaceAll(""), -1)) {
            boolean relands = RELAND.matcher(clause).find();
            boolean reverts = !relands && REVERT.matcher(clause).find();
            boolean denies = reverts || DENIAL.matcher(clause).find() || line.startsWith("[ ]");
            List<String> own = keys(clause);
            // "ENG-1: faster exports. Reverted." and "Known issues: ENG-1; ENG-2".
            List<String> keys = own.isEmpty() && denies ? previous : own;
            boolean listed = denied && line.matches("(?i)\\W*(?:known|revert|not ).*");
            boolean hedged = !relands
                    && HEDGE.matcher(clause).find()
                    && !SAYS_FIXED.matcher(clause).find();
            (denies || listed ? notFixed : hedged ? doubtful : fixed).addAll(keys);
            reverted.addAll(reverts ? keys : List.of());
            denied |= denies;
            previous = own.isEmpty() ? previous : own;
        }
        String words = Excerpt.of(
                line.replaceAll("\\(?(?:#\\d+|\\b[0-9a-f]{7,40}\\b|https?://\\S+)\\)?| by @\\S+ in", " "), 300);
        if (!denied
                && !KEY.matcher(line).find()
                && !CHORE.matcher(line).find()
                && words.split(" ", -1).length >= 3
                && (entry.listed() || line.matches("(?i).*\\b(?:fix|resolv|no longer|now\\b|correct|faster).*"))) {
            lines.add(words);
        }
    }

    private static List<String> keys(String text) {
        return KEY.matcher(text).results().map(MatchResult::group).toList();
    }

    private static Pattern words(String alternatives) {
        return Pattern.compile("\\b(?:" + alternatives + ")\\b", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
