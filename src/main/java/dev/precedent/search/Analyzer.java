package dev.precedent.search;

import java.util.List;

/** Splits text into search terms. Both indexes are given these terms, so they agree on every match. */
public interface Analyzer {
    List<String> terms(String text);
}
