package dev.precedent.fix;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.Outcome;
import dev.precedent.experience.StoredExperience;
import dev.precedent.search.Boilerplate;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** A ticket's own answer: the reply that solved it, with the last word on how it went. */
@Component
public final class TicketAnswers {
    /** @param comment its id at the ticket's source */
    public record Answer(String comment, String quote, boolean confirmed) {}

    private final Experiences experiences;
    private final SameFix same;
    private final Boilerplate boilerplate;

    TicketAnswers(Experiences experiences, SameFix same, Boilerplate boilerplate) {
        this.experiences = experiences;
        this.same = same;
        this.boilerplate = boilerplate;
    }

    public Optional<Answer> of(long ticketId) {
        List<StoredExperience> all = experiences.live(ticketId);
        Answer answer = null;
        for (StoredExperience stored : all) {
            Experience reply = stored.current();
            Outcome outcome = all.stream()
                    .dropWhile(earlier -> !earlier.equals(stored))
                    .map(StoredExperience::current)
                    .filter(later -> later.isAttempt() && same.test(later.action(), reply.action()))
                    .reduce(reply, (earlier, later) -> later.overrules(earlier) ? later : earlier)
                    .outcome();
            if (stored.learned().isQuoted()
                    && reply.commentId() != null
                    && reply.isAnswer()
                    && outcome != Outcome.FAILURE) {
                String quote = boilerplate.remover(List.of(reply.action())).apply(reply.action());
                boolean seemsTo = outcome == Outcome.UNKNOWN && Experience.SEEMS_CONFIRMED.equals(reply.verification());
                answer = new Answer(reply.commentId(), quote, outcome == Outcome.SUCCESS || seemsTo);
            }
        }
        return Optional.ofNullable(answer);
    }
}
