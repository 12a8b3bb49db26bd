package dev.precedent.conversation;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.precedent.advice.Evidence;
import dev.precedent.advice.Recommendations;
import dev.precedent.brief.Briefs;
import dev.precedent.brief.Shareable;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Times;
import dev.precedent.common.Unavailable;
import dev.precedent.conversation.Briefing.Item;
import dev.precedent.conversation.Briefing.Kind;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.experience.Outcome;
import dev.precedent.memory.CustomerReader;
import dev.precedent.memory.Memory;
import dev.precedent.memory.Objection;
import dev.precedent.memory.Remembered;
import dev.precedent.search.SearchText;
import dev.precedent.theme.Theme;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Gathers a conversation's briefing. It is never stored, so a comment that is deleted or made internal leaves it at once. */
@Component
public final class Briefings {
    private static final int EACH = 6;
    private static final int PLAYS_EACH = 2;

    private final Customers customers;
    private final Shareable shareable;
    private final Briefs briefs;
    private final Playbook playbook;
    private final Recommendations recommendations;
    private final CallbackStore callbacks;
    private final Tickets tickets;

    Briefings(
            Customers customers,
            Shareable shareable,
            Briefs briefs,
            Playbook playbook,
            Recommendations recommendations,
            CallbackStore callbacks,
            Tickets tickets) {
        this.customers = customers;
        this.shareable = shareable;
        this.briefs = briefs;
        this.playbook = playbook;
        this.recommendations = recommendations;
        this.callbacks = callbacks;
        this.tickets = tickets;
    }

    /** With what only the desk's own people may see. */
    public Briefing forStaff(Conversation conversation) {
        Briefing shared = forCustomer(conversation);
        if (!conversation.memory()) {
            return shared;
        }
        Customer customer = customers.of(conversation.customer());
        Stream<Item> brief = briefs.of(customer).lines().stream()
                .map(line -> new Item(
                        Kind.BRIEF,
                        line.text(),
                        line.sources().stream()
                                .map(Memory.Source::name)
                                .distinct()
                                .toList(),
                        true,
                        line.tickets()));
        return new Briefing(
                shared.opening(),
                Stream.of(
                                shared.items().stream(),
                                plays(conversation, customer, Theme.Standing.PROPOSED),
                                suggestions(conversation, customer),
                                brief)
                        .flatMap(items -> items)
                        .sorted(Comparator.comparing(Item::kind))
                        .toList());
    }

    public Briefing forCustomer(Conversation conversation) {
        Customer customer = customers.of(conversation.customer());
        Optional<Callback> callback = Optional.ofNullable(conversation.callback())
                .flatMap(callbacks::find)
                .filter(found -> found.progress().withdrawal() == null);
        List<StoredTicket> complaints = callback.stream()
                .flatMap(found -> found.complaints().stream())
                .flatMap(complaint -> tickets.find(complaint.ticketId()).stream())
                .filter(stored -> !stored.ticket().restricted())
                .sorted(Comparator.comparing(stored -> stored.ticket().created()))
                .toList();
        String release = callback.map(Callback::release).orElse("");
        Stream<Item> subject = complaints.stream()
                .limit(EACH)
                .map(stored -> Item.cited(
                        Kind.COMPLAINT,
                        "On %s they reported \"%s\". It has a fix in %s."
                                .formatted(Times.day(stored.ticket().created()), summary(stored), release),
                        List.of(Citation.of(stored)),
                        false));
        String opening = complaints.stream()
                .findFirst()
                .map(first ->
                        "Hello. On %s you told us about \"%s\"%s. We have released a fix in %s. Have you been able to try it, and does it work for you now?"
                                .formatted(
                                        Times.day(first.ticket().created()),
                                        summary(first),
                                        complaints.size() > 1 ? ", among other things" : "",
                                        release))
                .orElse(
                        conversation.mode() == Conversation.Purpose.SALES
                                ? "Hello. What would you like to know?"
                                : "Hello. How can I help?");
        return new Briefing(
                opening,
                Stream.concat(subject, conversation.memory() ? remembered(conversation, customer) : Stream.empty())
                        .sorted(Comparator.comparing(Item::kind))
                        .toList());
    }

    private Stream<Item> remembered(Conversation conversation, Customer customer) {
        List<Remembered> turns = new ArrayList<>(shareable.memories(customer, Memory.Type.TURN).stream()
                .filter(turn -> !turn.memory().source().name().equals(conversation.key()))
                .limit(CustomerReader.TURNS)
                .toList());
        Collections.reverse(turns);
        List<Shareable.Attempt> attempts = shareable.attempts(customer);
        return Stream.of(
                        shareable.conflicts(customer).stream()
                                .map(conflict ->
                                        Item.shareable(Kind.CONFLICT, conflict.question(), conflict.sources())),
                        attempts(Kind.FAILED, attempts, Outcome.FAILURE),
                        attempts(Kind.WORKED, attempts, Outcome.SUCCESS),
                        items(Kind.FACT, shareable.facts(customer).stream().limit(2 * EACH)),
                        items(
                                Kind.PROMISE,
                                shareable.memories(customer, Memory.Type.PROMISE).stream()
                                        .filter(found -> found.memory().isOpenPromise())
                                        .limit(EACH)),
                        items(
                                Kind.POLICY,
                                Stream.concat(
                                        shareable.memories(customer, Memory.Type.POLICY).stream()
                                                .limit(EACH),
                                        shareable.deskWide(latestWords(conversation), EACH).stream())),
                        items(
                                Kind.OBJECTION,
                                shareable.memories(customer, Memory.Type.OBJECTION).stream()
                                        .filter(any -> conversation.mode() == Conversation.Purpose.SALES)
                                        .limit(EACH)),
                        plays(conversation, customer, Theme.Standing.APPROVED),
                        items(Kind.TURN, turns.stream()))
                .flatMap(items -> items);
    }

    /** For the objections that this customer has raised, now or before; until there are any, the best answer to each. */
    private Stream<Item> plays(Conversation conversation, Customer customer, Theme.Standing state) {
        if (conversation.mode() != Conversation.Purpose.SALES) {
            return Stream.empty();
        }
        Set<String> raised = Stream.concat(
                        conversation.said(Utterance.Speaker.CUSTOMER).stream()
                                .flatMap(words -> Objection.in(words).stream())
                                .map(Objection::id),
                        shareable.memories(customer, Memory.Type.OBJECTION).stream()
                                .map(found ->
                                        String.valueOf(found.memory().details().topic())))
                .collect(toSet());
        Map<Objection, Integer> shown = new EnumMap<>(Objection.class);
        boolean approved = state == Theme.Standing.APPROVED;
        return playbook.all().stream()
                .filter(play -> play.state() == state
                        && (raised.isEmpty() || raised.contains(play.objection().id())))
                .filter(play -> (play.moved() > 0 || play.decided() == 0)
                        && shown.merge(play.objection(), 1, Integer::sum) <= (raised.isEmpty() ? 1 : PLAYS_EACH))
                .map(play -> new Item(
                        Kind.PLAY,
                        "On %s: \"%s\"".formatted(play.objection().id(), play.answer()),
                        List.of("playbook: " + play.record() + (approved ? "" : ", not approved yet")),
                        !approved,
                        List.of()))
                .toList()
                .stream();
    }

    private Stream<Item> suggestions(Conversation conversation, Customer customer) {
        String problem = Stream.concat(
                        conversation.said(Utterance.Speaker.CUSTOMER).stream(),
                        conversation.said(Utterance.Speaker.NOTE).stream())
                .limit(3)
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        if (problem.isEmpty() || conversation.mode() != Conversation.Purpose.SUPPORT || conversation.isOver()) {
            return Stream.empty();
        }
        try {
            Evidence evidence = recommendations.evidence(new SearchText(problem, ""), customer, null, null);
            return Stream.of(
                            evidence.offered().stream()
                                    .map(fix -> Item.cited(
                                            Kind.SUGGESTION,
                                            fix.worked() > 0
                                                    ? "%s (worked %d of %d)"
                                                            .formatted(fix.action(), fix.worked(), fix.tried())
                                                    : "Answered with: " + fix.action(),
                                            fix.witnesses(),
                                            true)),
                            evidence.avoid().stream()
                                    .limit(2)
                                    .map(fix -> Item.cited(
                                            Kind.SUGGESTION, "Did not work: " + fix.action(), fix.witnesses(), true)),
                            evidence.closeArticles().stream()
                                    .map(article -> Item.cited(
                                            Kind.SUGGESTION,
                                            ("Article: " + article.title() + " "
                                                            + requireNonNullElse(article.url(), ""))
                                                    .strip(),
                                            article.linkedOn(),
                                            true)))
                    .flatMap(items -> items);
        } catch (Unavailable indexIsDown) {
            return Stream.of(
                    Item.cited(Kind.SUGGESTION, "Similar tickets cannot be searched just now.", List.of(), true));
        }
    }

    private static Stream<Item> attempts(Kind kind, List<Shareable.Attempt> attempts, Outcome outcome) {
        return attempts.stream()
                .filter(attempt -> attempt.outcome() == outcome)
                .collect(groupingBy(
                        Shareable.Attempt::action,
                        LinkedHashMap::new,
                        Collectors.mapping(Shareable.Attempt::ticket, Collectors.toList())))
                .entrySet()
                .stream()
                .limit(EACH)
                .map(tried -> Item.cited(kind, tried.getKey(), tried.getValue(), false));
    }

    private static Stream<Item> items(Kind kind, Stream<Remembered> memories) {
        return memories.map(found -> Item.shareable(
                kind,
                Excerpt.of(found.memory().text(), 400),
                List.of(found.memory().source())));
    }

    private static String latestWords(Conversation conversation) {
        return Excerpt.of(
                conversation.said(Utterance.Speaker.CUSTOMER).stream()
                        .reduce((earlier, later) -> later)
                        .orElse(""),
                500);
    }

    private static String summary(StoredTicket stored) {
        return Excerpt.of(stored.ticket().summary(), 200).replaceFirst("\\.$", "");
    }
}
