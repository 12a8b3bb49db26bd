package dev.precedent.recall;

/**
 * What speaks for one candidate.
 *
 * @param meaning how far its cosine stands out from the crowd's
 * @param keywords its BM25 as a share of the best candidate's
 * @param titles how much of each title the other ticket repeats, from 0 to 1
 * @param nearness how much nearer in time it is than the other candidates
 */
public record Signals(double meaning, double keywords, double titles, double nearness) {}
