package dev.precedent.jiraformat;

import java.util.regex.Pattern;

/** Tells a closed ticket from an open one where Jira's status category is missing. */
public final class Statuses {
    private static final Pattern DONE = pattern(
            "done|closed|resolved|completed?|cancell?ed|declined|erledigt|fertig|geschlossen|gelöst"
                    + "|list[oa]|hecho|finalizad[oa]|cerrad[oa]|resuelt[oa]|completad[oa]|terminée?|terminé\\(e\\)|fermée?|résolue?");
    private static final Pattern OPEN =
            pattern("(?:re-?)?open(?:ed)?|new|to do|in progress|offen|zu erledigen|in arbeit|erneut geöffnet"
                    + "|(?:re)?abiert[oa]|por hacer|en curso|r?ouverte?|à faire|en cours");

    private static final Pattern REOPENED = pattern("re-?open(?:ed)?|erneut geöffnet|reabiert[oa]|rouverte?");

    private Statuses() {}

    static boolean isReopened(String name) {
        return REOPENED.matcher(name.strip()).matches();
    }

    /** @param name the status, or its category, in English, German, Spanish or French */
    public static boolean isDone(String name, boolean hasResolution) {
        return DONE.matcher(name.strip()).matches()
                || (hasResolution && !OPEN.matcher(name.strip()).matches());
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
