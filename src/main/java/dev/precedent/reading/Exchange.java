package dev.precedent.reading;

import java.util.List;
import java.util.Optional;

/**
 * A reply and what followed it. A helpdesk's terse posts give the judges little to go on, so where the {@link Signs} of
 * one are plain, it is taken at its word.
 */
record Exchange(Post reply, List<Post> later) {
    private static final int SHORT = 200;
    private static final int FEW_WORDS = 25;
    private static final double PLAINLY = 0.75;
    private static final double BEYOND_DOUBT = 0.88;

    /** Thanks, a bare verdict, a question or a courtesy is no answer, whatever follows it. */
    boolean offersNothing() {
        Signs signs = reply.signs();
        String text = reply.text();
        if (text.length() >= SHORT) {
            return false;
        }
        return (reply.fromCustomer() || reply.endsAsking())
                ? signs.remedy() < 0.25 || (text.length() < FEW_WORDS && signs.worked() >= PLAINLY)
                : signs.remedy() < 0.2 && Signs.knowsLanguageOf(reply.prose()) && !text.contains("://");
    }

    /** The customer's next post says only that an agent's remedy worked, and no later one casts doubt on that. */
    boolean isThanked() {
        return !reply.fromCustomer()
                && reply.signs().remedy() >= 0.5
                && bareVerdict().filter(said -> said.worked() >= PLAINLY).isPresent()
                && theirs().stream().allMatch(post -> post.signs().unsolved() < 0.3);
    }

    boolean plainlyWorked() {
        return lastWord().filter(said -> said.worked() >= BEYOND_DOUBT).isPresent()
                && (!theirs().isEmpty() || reply.signs().remedy() >= BEYOND_DOUBT);
    }

    /** Beyond doubt, and in the customer's own words. */
    boolean isRefuted() {
        return !theirs().isEmpty()
                && reply.signs().remedy() >= PLAINLY
                && lastWord().filter(said -> said.unsolved() >= BEYOND_DOUBT).isPresent();
    }

    boolean plainlyFailed() {
        return lastWord().filter(said -> said.unsolved() >= PLAINLY).isPresent();
    }

    /** The customer's last post, if they have written only verdicts; the reply itself if they wrote no more. */
    private Optional<Signs> lastWord() {
        List<Post> theirs = theirs();
        return theirs.isEmpty()
                ? Optional.of(reply).filter(Post::isTerse).map(Post::signs)
                : Optional.of(theirs.get(theirs.size() - 1).signs())
                        .filter(last -> later.subList(0, theirs.size()).stream().allMatch(Exchange::isBareVerdict));
    }

    private static boolean isBareVerdict(Post post) {
        return post.fromCustomer() && post.isTerse() && post.signs().remedy() < 0.4;
    }

    private Optional<Signs> bareVerdict() {
        return later.stream().findFirst().filter(Exchange::isBareVerdict).map(Post::signs);
    }

    private List<Post> theirs() {
        return later.stream().filter(Post::fromCustomer).toList();
    }
}
