package dev.precedent.memory;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Reads a support ticket for what it tells of its customer. */
public final class CustomerReader {
    public static final int TURNS = 10;

    private static final int TURN_LENGTH = 300;
    private static final int LONGEST_SENTENCE = 400;

    /** A fact that the language model found in a comment. */
    public record Found(Comment comment, FactReader.Fact fact) {}

    private final StoredTicket stored;
    private final String customer;
    private final List<Comment> thread;
    private final Map<String, Memory> memories = new LinkedHashMap<>();

    private CustomerReader(StoredTicket stored, Party customer) {
        this.stored = stored;
        this.customer = Excerpt.of(customer.name(), 100);
        this.thread = stored.ticket().thread();
    }

    public static List<Memory> read(StoredTicket stored, Party customer, List<Found> byModel) {
        CustomerReader reader = new CustomerReader(stored, customer);
        reader.turns();
        String version = stored.ticket().version();
        if (version != null && Version.isNumbered(version)) {
            reader.fact(
                    Memory.Source.Origin.RULES,
                    stored.ticket().opening(),
                    new FactReader.Fact(Topic.VERSION, Version.bare(version)));
        }
        IntStream.range(0, reader.thread.size()).forEach(reader::statements);
        // Where rules have read the topic in that comment, the model's words for it would only seem to disagree.
        byModel.stream()
                .filter(found -> reader.memories.values().stream()
                        .noneMatch(known ->
                                found.fact().topic().id().equals(known.details().topic())
                                        && Objects.equals(
                                                known.source().commentId(),
                                                found.comment().idIfComment())))
                .forEach(found -> reader.fact(Memory.Source.Origin.MODEL, found.comment(), found.fact()));
        return List.copyOf(reader.memories.values());
    }

    private void turns() {
        // A conversation has no description, and the assistant's turns are part of its record.
        List<Comment> thread =
                stored.ticket().isConversation() ? stored.ticket().comments() : this.thread;
        // A source that does not say who sees a comment makes them all internal, and would leave half a conversation.
        boolean marksPublic = !stored.ticket().isConversation()
                && thread.stream()
                        .anyMatch(comment ->
                                !comment.fromCustomer() && comment.visibility() == Comment.Visibility.PUBLIC);
        List<Comment> turns = thread.stream()
                .filter(comment ->
                        comment.fromCustomer() || !marksPublic || comment.visibility() == Comment.Visibility.PUBLIC)
                .toList();
        Map<String, Integer> repeats = new HashMap<>();
        List<Memory> said = new ArrayList<>();
        for (Comment turn : turns) {
            String prose = turn.id().isEmpty()
                    ? (stored.ticket().summary().replaceFirst("(?<![.!?])$", ".") + " " + Prose.of(turn.body()))
                            .replaceFirst("^\\. ", "")
                    : Prose.of(turn.body());
            String words = Excerpt.of(prose, TURN_LENGTH);
            if (!words.isEmpty()) {
                String verb = turn.fromCustomer() || turn.visibility() == Comment.Visibility.PUBLIC ? "wrote" : "noted";
                said.add(Memory.read(
                        Memory.Source.Origin.RULES,
                        stored,
                        turn,
                        Memory.Type.TURN,
                        "%s %s: \"%s\"".formatted(turn.fromCustomer() ? customer : author(turn), verb, words),
                        words + repeats.merge(words, 1, Integer::sum),
                        Details.turn(side(turn))));
            }
        }
        said.subList(Math.max(0, said.size() - TURNS), said.size()).forEach(this::add);
    }

    private void statements(int position) {
        Comment comment = thread.get(position);
        for (String whole : Prose.sentences(comment.body())) {
            String sentence = Excerpt.of(whole, LONGEST_SENTENCE);
            (comment.fromCustomer() ? FactReader.inOwn(sentence) : FactReader.about(customer, sentence))
                    .forEach(fact -> fact(Memory.Source.Origin.RULES, comment, fact));
            PromiseReader.in(
                            sentence,
                            comment,
                            thread.subList(position + 1, thread.size()),
                            // The end of a call settles nothing.
                            stored.ticket().isConversation()
                                    ? null
                                    : stored.ticket().closure())
                    .ifPresent(promise -> add(Memory.read(
                            Memory.Source.Origin.RULES,
                            stored,
                            comment,
                            Memory.Type.PROMISE,
                            "%s promised to \"%s\"."
                                    .formatted(
                                            comment.fromCustomer()
                                                    ? customer
                                                    : author(comment) + ", writing to " + customer + ",",
                                            promise.deed()),
                            promise.deed(),
                            Details.promise(side(comment), promise.due(), promise.kept()))));
            if (comment.fromCustomer() && stored.ticket().isConversation()) {
                Objection.in(sentence)
                        .forEach(objection -> add(Memory.read(
                                Memory.Source.Origin.RULES,
                                stored,
                                comment,
                                Memory.Type.OBJECTION,
                                "%s objected on %s: \"%s\"".formatted(customer, objection.id(), sentence),
                                objection.id(),
                                Details.fact(objection.id(), null))));
            }
            // What a customer says was approved is a claim, and no decision.
            if (!comment.fromCustomer()) {
                PolicyReader.approver(sentence, author(comment))
                        .ifPresent(approver -> add(Memory.read(
                                Memory.Source.Origin.RULES,
                                stored,
                                comment,
                                Memory.Type.POLICY,
                                "Decided for %s: \"%s\"".formatted(customer, sentence),
                                sentence,
                                Details.policy(approver))));
            }
        }
    }

    private void fact(Memory.Source.Origin origin, Comment comment, FactReader.Fact fact) {
        add(Memory.read(
                origin,
                stored,
                comment,
                Memory.Type.FACT,
                fact.topic().sentence(customer, fact.value()),
                fact.topic() + " " + fact.value().toLowerCase(Locale.ROOT),
                Details.fact(fact.topic().id(), fact.value())));
    }

    /** What is said twice is remembered as of the second time. */
    private void add(Memory memory) {
        memories.remove(memory.id());
        memories.put(memory.id(), memory);
    }

    private static String author(Comment comment) {
        return comment.author() == null
                ? "An agent"
                : Excerpt.of(comment.author().name(), 100);
    }

    private static Memory.Side side(Comment comment) {
        return comment.fromCustomer() ? Memory.Side.CUSTOMER : Memory.Side.DESK;
    }
}
