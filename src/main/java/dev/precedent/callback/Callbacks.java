package dev.precedent.callback;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Hashes;
import dev.precedent.customer.Account;
import dev.precedent.customer.Accounts;
import dev.precedent.customer.Frustration;
import dev.precedent.ledger.Ledger;
import dev.precedent.release.FixedComplaint;
import dev.precedent.release.Release;
import dev.precedent.release.ReleaseJoin;
import dev.precedent.release.Releases;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** The steps of routes/call-back.yaml: turn a release's complaints into one callback for each customer. */
@Component
public final class Callbacks {
    private static final String NO_LONGER_CLAIMED = "The release no longer says that it fixes this.";

    private final Releases releases;
    private final Tickets tickets;
    private final Desk desk;
    private final Accounts accounts;
    private final Eligibility eligibility;
    private final CallbackStore store;
    private final CallbackLog log;
    private final Ledger ledger;
    private final Clock clock;

    Callbacks(
            Releases releases,
            Tickets tickets,
            Desk desk,
            Accounts accounts,
            Eligibility eligibility,
            CallbackStore store,
            CallbackLog log,
            Ledger ledger,
            Clock clock) {
        this.releases = releases;
        this.tickets = tickets;
        this.desk = desk;
        this.accounts = accounts;
        this.eligibility = eligibility;
        this.store = store;
        this.log = log;
        this.ledger = ledger;
        this.clock = clock;
    }

    /** Highest priority first. A customer whose callback has lost its grounds is among them, with no complaints. */
    public List<Callback> rank(ReleaseJoin.Joined joined) {
        Release release = joined.release();
        Map<String, Party> customers = new HashMap<>();
        Map<String, List<FixedComplaint>> byCustomer = new HashMap<>();
        store.of(release).forEach(known -> customers.put(known.customer().id(), known.customer()));
        for (FixedComplaint complaint : joined.complaints()) {
            if (!complaint.isWorthProposing()) {
                continue;
            }
            tickets.find(complaint.ticketId())
                    .flatMap(stored -> desk.customer(stored.ticket()))
                    .ifPresent(customer -> {
                        customers.put(customer.id(), customer);
                        byCustomer
                                .computeIfAbsent(customer.id(), id -> new ArrayList<>())
                                .add(complaint);
                    });
        }
        return customers.values().stream()
                .filter(customer -> !eligibility.hasOptedOut(customer))
                .map(customer -> callback(
                        joined,
                        customer,
                        eligibility.fresh(customer, release.id(), byCustomer.getOrDefault(customer.id(), List.of()))))
                .sorted(Comparator.comparingDouble(
                                (Callback callback) -> -callback.priority().score())
                        .thenComparing(callback -> callback.customer().name()))
                .toList();
    }

    /** Stores a callback from {@link #rank}, less whatever has been withdrawn, deleted or restricted meanwhile. */
    public void open(Callback ranked) {
        ledger.run(() -> {
            Callback found =
                    ranked.covering(standing(ranked.complaints()), standing(ranked.guesses()), ranked.priority());
            if (releases.find(found.releaseId())
                    .filter(release -> release.stage() == Release.Stage.SHIPPED)
                    .isPresent()) {
                store.find(found.id()).ifPresentOrElse(known -> update(known, found), () -> start(found));
            }
        });
    }

    private List<FixedComplaint> standing(List<FixedComplaint> complaints) {
        Set<Long> there = tickets.citations(
                        complaints.stream().map(FixedComplaint::ticketId).toList())
                .keySet();
        return complaints.stream()
                .filter(complaint -> there.contains(complaint.ticketId()))
                .toList();
    }

    private void start(Callback callback) {
        if (!callback.complaints().isEmpty()) {
            log.open(callback);
        } else if (!callback.guesses().isEmpty()) {
            log.announce(callback.with(callback.progress()
                    .in(Callback.Stage.PROPOSED, null, callback.progress().withdrawal())));
        }
    }

    private void update(Callback known, Callback found) {
        // A person may have decided since the release was ranked.
        List<FixedComplaint> guesses = eligibility.fresh(known.customer(), known.releaseId(), found.guesses());
        Callback now = log.covering(known, found.complaints(), guesses);
        boolean changed = !now.complaints().equals(known.complaints()) || !guesses.equals(known.guesses());
        switch (known.stage()) {
            case OPEN -> {
                if (now.complaints().isEmpty()
                        && known.complaints().stream()
                                .noneMatch(complaint -> guesses.stream().anyMatch(complaint::isSameMatch))) {
                    log.withdraw(known, NO_LONGER_CLAIMED);
                } else if (changed && !now.complaints().isEmpty()) {
                    log.save(now);
                }
            }
            case PROPOSED -> {
                if (now.subjects().isEmpty()) {
                    log.withdraw(known, "The release no longer seems to fix this.");
                } else if (!now.complaints().isEmpty()) {
                    log.open(now);
                } else if (changed) {
                    log.save(now);
                }
            }
            case REJECTED, WITHDRAWN -> start(now);
            case DONE -> updateDone(known, found);
        }
    }

    /** The call has been made. What turns up afterwards is listed, for whoever speaks to the customer next. */
    private void updateDone(Callback known, Callback found) {
        List<FixedComplaint> late = found.complaints().stream()
                .filter(complaint ->
                        known.complaints().stream().noneMatch(told -> told.ticketId() == complaint.ticketId()))
                .toList();
        String withdrawal = known.progress().withdrawal();
        if (!found.complaints().isEmpty()) {
            withdrawal = null;
        } else if (found.guesses().isEmpty()) {
            withdrawal = requireNonNullElse(withdrawal, NO_LONGER_CLAIMED);
        }
        Callback after = known.covering(known.complaints(), late, known.priority())
                .with(known.progress().in(Callback.Stage.DONE, known.progress().result(), withdrawal));
        if (!after.equals(known)) {
            log.save(after);
        }
    }

    /** A guess never rides along with a certainty: the task would tell the customer that it is fixed too. */
    private Callback callback(ReleaseJoin.Joined joined, Party customer, List<FixedComplaint> found) {
        Release release = joined.release();
        String id = Hashes.of(release.id(), customer.id());
        Map<Long, FixedComplaint> sure = new LinkedHashMap<>();
        // What was approved stays while the release claims its fix, as does a ticket that was closed under its theme.
        store
                .find(id)
                .filter(known -> known.stage() == Callback.Stage.OPEN
                        || known.stage() == Callback.Stage.DONE
                        || known.progress().task() != null)
                .stream()
                .flatMap(known -> known.complaints().stream())
                .filter(earlier -> joined.fixes().contains(earlier.fix())
                        && (!earlier.certain() || earlier.basis() == FixedComplaint.Basis.THEME))
                .forEach(earlier -> sure.put(earlier.ticketId(), earlier));
        found.stream()
                .filter(complaint -> complaint.certain() && release.hasShipped(clock.instant()))
                .forEach(complaint -> sure.put(complaint.ticketId(), complaint));
        Party named = new Party(
                customer.id(), accounts.find(customer).map(Account::name).orElse(customer.name()));
        var unranked = new Callback.Priority(new Frustration(1, List.of()), new Accounts.Value(1, false));
        return log.covering(
                new Callback(
                        id,
                        release.id(),
                        release.title(),
                        named,
                        List.of(),
                        List.of(),
                        unranked,
                        Callback.Progress.at(Callback.Stage.PROPOSED)),
                sure.values().stream()
                        .sorted(Comparator.comparing(complaint -> tickets.find(complaint.ticketId())
                                .map(stored -> stored.ticket().created() + stored.key())
                                .orElse("")))
                        .toList(),
                found.stream()
                        .filter(complaint -> !sure.containsKey(complaint.ticketId()))
                        .toList());
    }
}
