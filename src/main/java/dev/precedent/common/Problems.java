package dev.precedent.common;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** What is wrong on this node right now, by topic. Whoever raises a problem clears it when things work again. */
@Component
public final class Problems {
    private static final Logger log = LoggerFactory.getLogger(Problems.class);
    private static final ThreadLocal<String> DUTY = ThreadLocal.withInitial(() -> "");

    private record Problem(String text, String duty) {}

    private final Map<String, Problem> standing = new ConcurrentHashMap<>();

    /** The text is logged, so it must hold no secret and no ticket text. */
    public void raise(String topic, String text) {
        Problem before = standing.put(topic, new Problem(text, DUTY.get()));
        if (before == null || !before.text().equals(text)) {
            log.warn(text);
        }
    }

    /** Of an unforeseen error only the kind is given, since its message may quote a ticket. */
    public void failed(String route, Throwable error) {
        raise(
                route,
                error instanceof Unavailable
                        ? error.getMessage() + "."
                        : "The route " + route + " fails with "
                                + error.getClass().getSimpleName() + ", and is being tried again.");
    }

    public void clear(String topic) {
        if (standing.remove(topic) != null) {
            log.info("Working again: {}", topic);
        }
    }

    /** Runs work that only one node does, and remembers which problems came of it. */
    public void during(String duty, Runnable work) {
        DUTY.set(duty);
        try {
            work.run();
        } finally {
            DUTY.remove();
        }
    }

    /** Another node has the duty now, so this one would never see its problems end. */
    public void handedOver(String duty) {
        standing.values().removeIf(problem -> problem.duty().equals(duty));
    }

    public List<String> current() {
        return byTopic().values().stream().distinct().sorted().toList();
    }

    public Map<String, String> byTopic() {
        Map<String, String> texts = new TreeMap<>();
        standing.forEach((topic, problem) -> texts.put(topic, problem.text()));
        return texts;
    }
}
