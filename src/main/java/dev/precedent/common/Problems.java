package dev.precedent.common;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** What is wrong right now, by topic. Whoever raises a problem clears it when things work again. */
@Component
public final class Problems {
    private static final Logger log = LoggerFactory.getLogger(Problems.class);

    private final Map<String, String> byTopic = new ConcurrentHashMap<>();

    /** The text is logged, so it must hold no secret and no ticket text. */
    public void raise(String topic, String text) {
        if (!text.equals(byTopic.put(topic, text))) {
            log.warn(text);
        }
    }

    /** Only the kind of error is given, since its message may quote a ticket. */
    public void failed(String route, Throwable error) {
        raise(
                route,
                "The route " + route + " fails with " + error.getClass().getSimpleName()
                        + ", and is being tried again.");
    }

    public void clear(String topic) {
        if (byTopic.remove(topic) != null) {
            log.info("Working again: {}", topic);
        }
    }

    public List<String> current() {
        return byTopic.values().stream().distinct().sorted().toList();
    }
}
