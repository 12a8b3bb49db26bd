package dev.precedent.jiraformat;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import dev.precedent.search.SearchText;
import dev.precedent.text.Logs;
import org.jspecify.annotations.Nullable;

/** A problem as people and programs hand it in, which is often straight from Jira, markup included. */
public final class PastedProblem {
    /** Far more than search reads; the rest is a log. */
    private static final int LONGEST = 60_000;

    private PastedProblem() {}

    /** Real tickets can have an empty summary, so a description alone will do. */
    public static SearchText of(@Nullable String summary, @Nullable String description) {
        if (summary == null || (summary.isBlank() && (description == null || description.isBlank()))) {
            throw new InvalidInput("summary is required");
        }
        return new SearchText(summary, WikiText.plain(Logs.thinned(requireNonNullElse(description, ""), LONGEST)));
    }
}
