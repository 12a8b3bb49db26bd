package dev.precedent.experience;

import dev.precedent.experience.Experience.Source;
import dev.precedent.reading.Post;
import dev.precedent.reading.Quote;
import dev.precedent.reading.Replies;
import dev.precedent.reading.Sentence;
import dev.precedent.reading.VainAttempt;
import dev.precedent.ticket.AutomatedMail;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Reopening;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a ticket's thread for its answer, and for what was tried in vain. */
public final class ThreadReader {
    /** Of a longer thread, the latest are read: that is where it ends. */
    private static final int MOST_COMMENTS = 100;

    private static final double RELEASE_VERIFIED = 0.9;

    private final Ticket ticket;
    private final boolean isRequest;
    private final List<Experience> found = new ArrayList<>();
    private final List<String> earlier = new ArrayList<>();

    private ThreadReader(Ticket ticket, boolean isRequest) {
        this.ticket = ticket;
        this.isRequest = isRequest;
    }

    /** @param isRequest whether it is a customer's request, and not an engineering issue */
    public static List<Experience> read(Ticket ticket, boolean isRequest) {
        return new ThreadReader(ticket, isRequest).read();
    }

    /** A thread is read in rounds. A reopening starts one, and so does the assistant's turn, which is never learned. */
    private List<Experience> read() {
        Post opening = Post.of(ticket.opening());
        earlier.add(opening.text());
        triedInVain(opening);
        Deque<Reopening> reopenings = new ArrayDeque<>(Relapses.reopenings(ticket));
        List<Comment> comments = ticket.comments();
        List<Post> round = new ArrayList<>();
        for (Comment comment : comments.subList(Math.max(0, comments.size() - MOST_COMMENTS), comments.size())) {
            while (!reopenings.isEmpty()
                    && comment.created().isAfter(reopenings.getFirst().closed())) {
                endRound(round, reopenings.removeFirst().wasFixed());
            }
            if (comment.isGenerated()) {
                endRound(round, false);
            } else if (!AutomatedMail.is(comment)) {
                Stream.of(Post.of(comment))
                        .filter(post -> !post.text().isBlank())
                        .forEach(round::add);
            }
        }
        Optional<Post> verified = round.stream()
                .filter(post -> post.signs().worked() >= RELEASE_VERIFIED
                        || post.signs().unsolved() > 0.5)
                .reduce((before, later) -> later)
                .filter(last -> last.signs().worked() >= RELEASE_VERIFIED);
        // While a request is open, a reply that nobody has confirmed is only the agent's latest try.
        endRound(
                round,
                reopenings.isEmpty()
                        ? !ticket.isConversation() && (ticket.done() || !isRequest)
                        : reopenings.getFirst().wasFixed());
        closure(verified);
        return found;
    }

    private void endRound(List<Post> round, boolean keepUnconfirmed) {
        Replies replies = Replies.of(round);
        for (int at = 0; at < round.size(); at++) {
            Post post = round.get(at);
            List<Post> onwards = round.subList(at, round.size());
            boolean inVain = triedInVain(post);
            if (replies.answer().filter(post::equals).isPresent()) {
                answer(post, witness(onwards, Sentence::worked), replies, keepUnconfirmed && !inVain);
            } else if (!inVain && replies.refuted().contains(post)) {
                Post witness = witness(onwards, Sentence::unsolved);
                add(Quote.of(post, earlier), Outcome.FAILURE, witness.clause(Sentence::unsolved), post, witness);
            }
            earlier.add(post.text());
        }
        round.clear();
    }

    private void answer(Post post, Post witness, Replies replies, boolean keepUnconfirmed) {
        String quote = Quote.of(post, earlier);
        // Where a release fixed the ticket, "works now" is about that release, unless the customer says it.
        boolean isAboutIt = ticket.fixVersion().isEmpty() || (isRequest && witness.fromCustomer());
        if (isAboutIt && replies.hasWorked()) {
            add(quote, Outcome.SUCCESS, witness.equals(post) ? null : witness.clause(Sentence::worked), post, witness);
        } else if (isAboutIt && replies.isConfirmed()) {
            add(quote, Outcome.UNKNOWN, Experience.SEEMS_CONFIRMED, post, witness);
        } else if (keepUnconfirmed
                && (ticket.fixVersion().isEmpty() || post.signs().worked() < 0.5)) {
            add(quote, Outcome.UNKNOWN, null, post, post);
        }
    }

    /** Whether the post tells of any. */
    private boolean triedInVain(Post post) {
        List<VainAttempt> attempts = VainAttempt.in(post);
        attempts.forEach(attempt -> add(attempt.remedy(), Outcome.FAILURE, attempt.result(), post, post));
        return !attempts.isEmpty();
    }

    private void add(String words, Outcome outcome, @Nullable String proof, Post post, Post witness) {
        if (!words.isBlank()) {
            Instant known = witness.comment().created();
            found.add(new Experience(
                    words, outcome, proof, Source.THREAD, post.comment().idIfComment(), known, null));
        }
    }

    /** The post that gives the verdict most plainly. The customer's word goes before anyone else's. */
    private static Post witness(List<Post> posts, ToDoubleFunction<Sentence> verdict) {
        return posts.stream()
                .max(Comparator.comparingDouble(post -> post.plainest(verdict) * (post.fromCustomer() ? 2 : 1)))
                .orElseThrow();
    }

    private void closure(Optional<Post> verified) {
        Ticket.Closure closure = ticket.closure();
        Optional<FixVersion> version = ticket.fixVersion();
        if (closure != null && version.isPresent()) {
            found.add(new Experience(
                    "Fixed in " + version.get().name(),
                    verified.isPresent() ? Outcome.SUCCESS : Outcome.UNKNOWN,
                    verified.map(post -> post.clause(Sentence::worked)).orElse(null),
                    Source.FIX_VERSION,
                    null,
                    closure.at(),
                    null));
        } else if (closure != null && found.isEmpty() && !ticket.isConversation()) {
            String action = closure.resolution() == null ? "Closed" : "Closed as " + closure.resolution();
            found.add(new Experience(action, Outcome.UNKNOWN, null, Source.CLOSURE, null, closure.at(), null));
        }
    }
}
