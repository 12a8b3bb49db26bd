package dev.precedent.extraction;

import dev.precedent.common.Hashes;
import dev.precedent.common.Json;
import dev.precedent.mode.Watch;
import dev.precedent.model.Asker;
import dev.precedent.model.Material;
import dev.precedent.model.ModelAnswers;
import dev.precedent.model.ModelJob;
import dev.precedent.model.ModelJobs;
import dev.precedent.model.Question;
import dev.precedent.search.Analyzer;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Has the model read a ticket's thread, and keeps its reading. */
@Component
public final class ModelReader {
    static final int LONGEST_ANSWER = 600;

    private static final int SHORTEST_COMMENT = 200;
    private static final int FRAME = 40;

    private final Question.Form<Findings> form =
            new Question.Form<>("read-thread", "reading", Findings.class, LONGEST_ANSWER);
    private final Tickets tickets;
    private final Asker asker;
    private final ModelAnswers answers;
    private final ModelJobs jobs;
    private final Analyzer analyzer;
    private final Desk desk;
    private final Watch watch;

    ModelReader(
            Tickets tickets,
            Asker asker,
            ModelAnswers answers,
            ModelJobs jobs,
            Analyzer analyzer,
            Desk desk,
            Watch watch) {
        this.tickets = tickets;
        this.asker = asker;
        this.answers = answers;
        this.jobs = jobs;
        this.analyzer = analyzer;
        this.desk = desk;
        this.watch = watch;
    }

    /** Only a new support ticket is read unasked. */
    public void arrived(StoredTicket stored) {
        if (desk.isSupport(stored.ticket()) && watch.isNew(stored.ticket().created()) && isUnread(stored)) {
            jobs.add(ModelJob.Kind.READ, stored.id(), false);
        }
    }

    /** Drops what the model read in a thread that has lost comments. */
    public void forget(long ticketId) {
        answers.remove(ModelJob.Kind.READ, ticketId);
    }

    /** A step of routes/model-jobs.yaml. */
    public void read(ModelJob job) {
        tickets.find(job.ticketId()).filter(this::isUnread).ifPresent(stored -> {
            Ticket ticket = stored.ticket();
            Findings findings = asker.ask(new Question<>(
                            form,
                            room -> material(ticket, room),
                            List.of(stored.id()),
                            false,
                            job.history(),
                            any -> Optional.empty()))
                    .orElseThrow();
            answers.put(ModelJob.Kind.READ, stored.id(), basis(ticket), findings.checkedAgainst(ticket, analyzer));
        });
    }

    /** The model's latest reading. What it drew from comments that have since gone is forgotten here. */
    public Reading of(StoredTicket stored) {
        return answers.find(ModelJob.Kind.READ, stored.id(), Reading.class)
                .map(kept -> {
                    Reading standing = kept.answer().within(stored.ticket());
                    if (!standing.equals(kept.answer())) {
                        answers.remove(ModelJob.Kind.READ, stored.id());
                        answers.put(ModelJob.Kind.READ, stored.id(), kept.basis(), standing);
                    }
                    return standing;
                })
                .orElse(Reading.NONE);
    }

    /** A ticket without comments has no outcome to find. */
    boolean isUnread(StoredTicket stored) {
        Ticket ticket = stored.ticket();
        // Without the assistant's turns the model would credit the wrong action; with them it would learn from its own.
        return ticket.isRecallable()
                && ticket.comments().stream().noneMatch(Comment::isGenerated)
                && ticket.conversation().stream()
                        .anyMatch(comment -> !Prose.of(comment.body()).isEmpty())
                && answers.find(ModelJob.Kind.READ, stored.id(), Reading.class)
                        .filter(kept -> kept.basis().equals(basis(ticket)))
                        .isEmpty();
    }

    /** About how many tokens its prompt has. */
    long promptTokens(Ticket ticket) {
        long thread = ticket.thread().stream()
                .mapToLong(comment -> Material.tokens(Prose.of(comment.body())) + FRAME / 3)
                .sum();
        return Material.tokens(form.instructions())
                + Math.min(asker.room(form) / 3, thread + Material.tokens(ticket.summary()));
    }

    static String shown(Comment comment, int limit) {
        return Material.of(Prose.of(comment.body()), limit);
    }

    /** A long thread loses the ends of its long comments first, and then its middle: outcomes come late. */
    private static ObjectNode material(Ticket ticket, int room) {
        List<Comment> thread = new ArrayList<>(ticket.thread().stream()
                .filter(comment -> !Prose.of(comment.body()).isEmpty())
                .toList());
        while (thread.size() > Math.max(2, room / (SHORTEST_COMMENT + FRAME))) {
            thread.remove(1);
        }
        int left = room - FRAME * thread.size() - Math.min(200, ticket.summary().length());
        int each = Math.max(FRAME, left);
        List<Integer> lengths = thread.stream()
                .map(comment -> Prose.of(comment.body()).length())
                .sorted()
                .toList();
        for (int i = 0; i < lengths.size(); i++) {
            each = Math.max(FRAME, left / (lengths.size() - i));
            if (lengths.get(i) > each) {
                break;
            }
            left -= lengths.get(i);
        }
        ObjectNode material = Json.object().put("summary", Material.of(ticket.summary(), 200));
        ArrayNode comments = material.putArray("thread");
        for (Comment comment : thread) {
            comments.addObject()
                    .put("from", comment.fromCustomer() ? "customer" : "agent")
                    .put("text", shown(comment, each));
        }
        return material;
    }

    private static String basis(Ticket ticket) {
        return Hashes.of(ticket.thread().stream()
                .map(comment -> Prose.of(comment.body()))
                .filter(words -> !words.isEmpty())
                .toArray(String[]::new));
    }
}
