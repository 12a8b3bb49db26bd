package dev.precedent.common;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a chain of exceptions into one line for a person. */
public final class Causes {
    private Causes() {}

    public static <T extends Throwable> Optional<T> find(Throwable error, Class<T> type) {
        return chain(error).filter(type::isInstance).map(type::cast).findFirst();
    }

    /** Our own exceptions already say what matters; from a library, the root cause does. */
    public static String describe(Throwable error) {
        List<Throwable> chain = chain(error).toList();
        for (Throwable link : chain) {
            if (link.getClass().getName().startsWith("dev.precedent.") && link.getMessage() != null) {
                return link.getMessage();
            }
        }
        Throwable root = chain.get(chain.size() - 1);
        String type = root.getClass().getSimpleName();
        return root.getMessage() == null ? type : Excerpt.of(type + ": " + root.getMessage(), 500);
    }

    private static Stream<Throwable> chain(Throwable error) {
        return Stream.iterate(error, Objects::nonNull, Throwable::getCause).limit(20);
    }
}
