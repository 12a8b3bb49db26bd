package dev.precedent.release;

import java.util.regex.Pattern;

/** Tells production from the places where a build goes first, by name. */
public final class Environments {
    private static final Pattern PRODUCTION = words("prod|production|prd|live");
    private static final Pattern EARLIER = words(
            "stag(?:e|ing)|stg|uat|qa|tests?|testing|dev|development|sandbox|(?:pre|non)[ _-]?(?:prod\\w*|release)|preview|review|canary|beta|nightly|snapshot|ci|demo|candidate|rc|dry");

    private Environments() {}

    public static boolean isProduction(String name) {
        return PRODUCTION.matcher(spaced(name)).find() && !isEarlier(name);
    }

    public static boolean isEarlier(String name) {
        return EARLIER.matcher(spaced(name)).find();
    }

    private static String spaced(String name) {
        return name.replaceAll("(?<=[a-z])(?=[A-Z])", " ");
    }

    private static Pattern words(String alternatives) {
        return Pattern.compile("(?<![a-z])(?:" + alternatives + ")(?![a-z])", Pattern.CASE_INSENSITIVE);
    }
}
