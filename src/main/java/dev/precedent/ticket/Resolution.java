package dev.precedent.ticket;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a resolution's name means. Sites define their own names, so one that is not known claims nothing. */
public enum Resolution {
    FIXED("fixed|done|resolved|solved|completed?|implemented|released|deployed|erledigt|behoben|fertig|gelöst"
            + "|resuelt[oa]|list[oa]|hecho|solucionad[oa]|corregid[oa]|résolue?|corrigée?|terminée?|fait"),
    DUPLICATE("duplicated?|duplikat|duplicad[oa]|doublon"),
    DECLINED(
            "won.?t (?:do|fix)|wontfix|declined|rejected|abgelehnt|wird nicht (?:gemacht|behoben|umgesetzt)|rechazad[oa]|no se (?:hará|corregirá)|refusée?"),
    OTHER("");

    private final Pattern names;

    Resolution(String names) {
        this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    public static Resolution of(@Nullable String name) {
        return Stream.of(values())
                .filter(kind -> name != null && kind.names.matcher(name.strip()).matches())
                .findFirst()
                .orElse(OTHER);
    }
}
