package dev.precedent.recall;

import java.util.List;

/**
 * What lies near one problem, each list best first.
 *
 * @param tickets of any kind
 * @param answered those that have an answer; they are searched by themselves, so that no others can crowd them out
 */
public record Neighbours(List<Match> tickets, List<Match> answered, List<Passage> passages) {
    /**
     * The part of an article that fits best.
     *
     * @param meaning its cosine
     * @param titles how much of each title the other text repeats, from 0 to 1
     */
    public record Passage(long article, double meaning, double titles) {}
}
