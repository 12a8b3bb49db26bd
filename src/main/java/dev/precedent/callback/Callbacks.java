package dev.precedent.callback;

import static java.util.Objects.requireNonNull;

import dev.precedent.callback.Callback.Stage;
import dev.precedent.common.Hashes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.customer.Account;
import dev.precedent.customer.Accounts;
import dev.precedent.customer.Frustration;
import dev.precedent.event.Events;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Mode;
import dev.precedent.release.FixedComplaint;
import dev.precedent.release.Release;
import dev.precedent.release.ReleaseJoin;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Turns a release into callbacks, and takes a person's decision on the proposed ones. */
@Component
public final class Callbacks {
    private static final Set<Stage> UNDECIDED = Set.of(Stage.PROPOSED, Stage.OPEN);

    private final ReleaseJoin join;
    private final Tickets tickets;
    private final Desk desk;
    private final Accounts accounts;
    private final CallbackStore store;
    private final TaskWording wording;
    private final Mailbox<CallbackTask> outbox;
    private final Events events;
    private final Mode mode;
    private final Ledger ledger;
    private final Clock clock;

    Callbacks(
            ReleaseJoin join,
            Tickets tickets,
            Desk desk,
            Accounts accounts,
            CallbackStore store,
            TaskWording wording,
            Mailbox<CallbackTask> outbox,
            Events events,
            Mode mode,
            Ledger ledger,
            Clock clock) {
        this.clock = clock;
        this.join = join;
        this.tickets = tickets;
        this.desk = desk;
        this.accounts = accounts;
        this.store = store;
        this.wording = wording;
        this.outbox = outbox;
        this.events = events;
        this.mode = mode;
        this.ledger = ledger;
    }

    /** One callback for each customer whose complaint the release fixes, highest priority first. */
    public List<Callback> rank(Release release) {
        Map<String, Party> customers = new HashMap<>();
        Map<String, List<FixedComplaint>> byCustomer = new LinkedHashMap<>();
        for (FixedComplaint complaint : join.complaints(release)) {
            if (complaint.isWorthProposing() && !toldBefore(complaint, release)) {
                tickets.find(complaint.ticketId())
                        .flatMap(stored -> desk.customer(stored.ticket()))
                        .ifPresent(customer -> {
                            customers.putIfAbsent(customer.id(), customer);
                            byCustomer
                                    .computeIfAbsent(customer.id(), id -> new ArrayList<>())
                                    .add(complaint);
                        });
            }
        }
        return byCustomer.entrySet().stream()
                .map(entry -> callback(release, requireNonNull(customers.get(entry.getKey())), entry.getValue()))
                .sorted(Comparator.comparingDouble(Callback::priority)
                        .reversed()
                        .thenComparing(callback -> callback.customer().name()))
                .toList();
    }

    /** Stores a callback from {@link #rank}. One that exists changes only to take in more tickets. */
    public void open(Callback found) {
        ledger.run(() -> {
            Callback known = store.find(found.id()).orElse(null);
            if (known == null || (known.stage() == Stage.PROPOSED && found.stage() == Stage.OPEN)) {
                announce(found);
            } else if (known.stage() == found.stage()
                    && ticketIds(found).containsAll(ticketIds(known))
                    && !ticketIds(found).equals(ticketIds(known))) {
                Callback grown = found.in(known.stage(), known.sent());
                store.put(known.task() == null ? grown : grown.withTask(known.task()));
                if (known.sent()) {
                    outbox.replace(grown.id(), wording.task(grown));
                }
            }
        });
    }

    /** Opens a proposed callback, or sends one that was opened in shadow mode. */
    public Callback approve(String id) {
        return ledger.write(() -> {
            Callback callback = undecided(id);
            boolean nothingToDo = callback.stage() == Stage.OPEN && (callback.sent() || mode == Mode.SHADOW);
            return nothingToDo ? callback : announce(callback.in(Stage.OPEN, false));
        });
    }

    public Callback reject(String id) {
        return ledger.write(() -> {
            Callback callback = undecided(id);
            if (callback.sent()) {
                throw new InvalidInput("Callback " + id + " has been sent; close its task instead.");
            }
            return announce(callback.in(Stage.REJECTED, false));
        });
    }

    private Callback announce(Callback decided) {
        Callback callback = decided.in(decided.stage(), decided.stage() == Stage.OPEN && mode == Mode.LIVE);
        store.put(callback);
        if (callback.stage() == Stage.OPEN) {
            outbox.replace(callback.id(), wording.task(callback));
        }
        String happened = callback.stage() == Stage.OPEN
                ? "opened"
                : callback.stage().name().toLowerCase(Locale.ROOT);
        events.announce("callback." + happened, callback.id(), CallbackView.of(callback));
        return callback;
    }

    private Callback undecided(String id) {
        Callback callback = store.find(id).orElseThrow(() -> new NotFound("There is no callback " + id + "."));
        if (!UNDECIDED.contains(callback.stage())) {
            throw new InvalidInput(
                    "Callback " + id + " is already " + callback.stage().name().toLowerCase(Locale.ROOT) + ".");
        }
        return callback;
    }

    /** A guess never rides along with a certainty: the task would tell the customer that it is fixed too. */
    private Callback callback(Release release, Party customer, List<FixedComplaint> all) {
        Instant now = clock.instant();
        List<FixedComplaint> certain =
                all.stream().filter(FixedComplaint::certain).toList();
        List<FixedComplaint> complaints = certain.isEmpty() ? all : certain;
        List<Ticket> theirs = complaints.stream()
                .flatMap(complaint -> tickets.find(complaint.ticketId()).stream())
                .map(StoredTicket::ticket)
                .toList();
        return new Callback(
                Hashes.of(release.id(), customer.id()),
                release.id(),
                release.title(),
                new Party(
                        customer.id(),
                        accounts.find(customer).map(Account::name).orElse(customer.name())),
                complaints,
                Frustration.of(theirs, Collections.min(List.of(now, release.releasedAt()))),
                accounts.value(customer),
                certain.isEmpty() || !release.hasShipped(now) ? Stage.PROPOSED : Stage.OPEN,
                false,
                null);
    }

    private boolean toldBefore(FixedComplaint complaint, Release release) {
        return store.covering(complaint.ticketId()).stream()
                .filter(other -> other.sent()
                        && other.stage() != Stage.WITHDRAWN
                        && !other.releaseId().equals(release.id()))
                .flatMap(other -> other.complaints().stream())
                .anyMatch(told -> told.ticketId() == complaint.ticketId()
                        && (told.fix().equals(complaint.fix()) || !complaint.certain()));
    }

    private static Set<Long> ticketIds(Callback callback) {
        return callback.complaints().stream().map(FixedComplaint::ticketId).collect(Collectors.toSet());
    }
}
