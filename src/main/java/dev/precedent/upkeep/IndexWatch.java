package dev.precedent.upkeep;

import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import dev.precedent.common.Unavailable;
import dev.precedent.search.SearchIndex;
import org.springframework.stereotype.Component;

/** A step of routes/upkeep.yaml. One node keeps the index, but each has its own way to it, and its own password. */
@Component
public final class IndexWatch {
    private static final String TOPIC = Dependency.INDEX.localTopic();

    private final SearchIndex index;
    private final Problems problems;

    IndexWatch(SearchIndex index, Problems problems) {
        this.index = index;
        this.problems = problems;
    }

    public void check() {
        try {
            index.stamp();
            problems.clear(TOPIC);
        } catch (Unavailable e) {
            problems.raise(TOPIC, "Recall cannot use the index: " + e.getMessage() + ".");
        }
    }
}
