package dev.precedent.advice;

import dev.precedent.brief.BriefLine;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.NotYet;
import dev.precedent.model.Answer;
import dev.precedent.model.LlmSettings;
import dev.precedent.model.ModelAnswers;
import dev.precedent.model.ModelJob;
import dev.precedent.model.ModelJobs;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The language model's part in a note. A note waits only briefly for it, and is edited if it comes later. */
@Component
public final class NoteSuggestions {
    private static final Duration SOON = Duration.ofMillis(100);

    private final Tickets tickets;
    private final Drafts drafts;
    private final Suggester suggester;
    private final ModelJobs jobs;
    private final ModelAnswers answers;
    private final NoteRequests requests;
    private final LlmSettings settings;
    private final Ledger ledger;
    private final Clock clock;

    NoteSuggestions(
            Tickets tickets,
            Drafts drafts,
            Suggester suggester,
            ModelJobs jobs,
            ModelAnswers answers,
            NoteRequests requests,
            LlmSettings settings,
            Ledger ledger,
            Clock clock) {
        this.tickets = tickets;
        this.drafts = drafts;
        this.suggester = suggester;
        this.jobs = jobs;
        this.answers = answers;
        this.requests = requests;
        this.settings = settings;
        this.ledger = ledger;
        this.clock = clock;
    }

    /** A step of routes/model-jobs.yaml. */
    public void suggest(ModelJob job) {
        tickets.find(job.ticketId())
                .filter(stored -> requests.deservesNote(stored.ticket()))
                .map(drafts::of)
                .filter(Draft::isWorthSuggesting)
                .ifPresent(draft -> {
                    Suggestion suggestion = ask(draft).orElseThrow();
                    ledger.run(() -> {
                        // It may quote a ticket that was erased while the model was answering.
                        List<Long> sources = draft.sources().stream()
                                .map(Citation::id)
                                .distinct()
                                .toList();
                        if (tickets.citations(sources).size() == sources.size()) {
                            answers.put(ModelJob.Kind.SUGGEST, job.ticketId(), draft.question(), suggestion);
                        }
                        jobs.done(job);
                        requests.request(job.ticketId());
                    });
                });
    }

    Answer<Suggestion> ask(Draft draft) {
        List<BriefLine> setUp = draft.about().stream()
                .filter(line -> line.part() == BriefLine.Part.SET_UP)
                .toList();
        return suggester.suggest(draft.problem(), draft.evidence(), setUp, Citation.of(draft.ticket()));
    }

    /** @throws NotYet while the model is at work on this ticket, and within its time */
    void await(long ticketId) {
        if (settings.isSet()
                && jobs.find(ModelJob.Kind.SUGGEST, ticketId)
                        .filter(job -> job.cause() == null
                                && job.due() != null
                                && clock.instant().isBefore(job.due().plus(settings.patience())))
                        .isPresent()) {
            throw new NotYet("the language model is answering", SOON);
        }
    }

    /** The draft with the suggestion for its evidence. If there is none yet, the model is asked. */
    Draft added(Draft draft) {
        long id = draft.ticket().id();
        Optional<ModelAnswers.Kept<Suggestion>> kept = answers.find(ModelJob.Kind.SUGGEST, id, Suggestion.class);
        if (kept.filter(found -> found.basis().equals(draft.question())).isPresent()) {
            return draft.with(kept.get().answer());
        }
        kept.ifPresent(stale -> answers.remove(ModelJob.Kind.SUGGEST, id));
        if (settings.isSet()
                && draft.isWorthSuggesting()
                && requests.deservesNote(draft.ticket().ticket())
                && jobs.find(ModelJob.Kind.SUGGEST, id).isEmpty()) {
            jobs.add(ModelJob.Kind.SUGGEST, id, false);
            await(id);
        }
        return draft;
    }
}
