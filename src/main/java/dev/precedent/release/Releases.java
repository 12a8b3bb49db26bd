package dev.precedent.release;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Json;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Version;
import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The releases in the ledger, and the tickets that each is certain to have fixed. */
@Component
public final class Releases {
    /** A release before and after an announcement; {@code before} is upcoming for one that was not known. */
    public record Change(Release before, Release now) {
        public boolean reached(Release.Stage stage) {
            return now.stage() == stage && before.stage() != stage;
        }
    }

    private final Ledger ledger;
    private final Products products;
    private final Clock clock;

    Releases(Ledger ledger, Products products, Clock clock) {
        this.ledger = ledger;
        this.products = products;
        this.clock = clock;
    }

    /** Stores the announcement, merged with the earlier ones. Empty for an edit to a release that the hub never saw ship. */
    public Optional<Change> remember(Announcement said, Instant received) {
        return ledger.write(() -> {
            Optional<Release> known = known(said);
            if (said.kind() == Announcement.Kind.EDITED && known.isEmpty()) {
                return Optional.empty();
            }
            Release before = known.orElseGet(() -> unknown(said));
            Release release = before.with(said, product(said), received);
            ledger.update(
                    """
                    insert into release values (?, ?, ?, ?, false, ?)
                    on conflict (id) do update set stage = excluded.stage, released_at = excluded.released_at, body = excluded.body""",
                    release.id(),
                    Version.of(release.version()).id(),
                    release.stage().name(),
                    release.releasedAt().toEpochMilli(),
                    Json.write(release));
            return Optional.of(new Change(before, release));
        });
    }

    /** The release that the announcement alone describes. */
    public Release imagined(Announcement said) {
        return unknown(said).with(said, product(said), clock.instant());
    }

    /** One that names no product is about the only release of that version, and the other way round. */
    public Optional<Release> known(Announcement said) {
        Release named = unknown(said);
        List<Release> sameVersion =
                select("where version = ?", Version.of(named.version()).id());
        String product = named.product();
        return sameVersion.stream()
                .filter(release ->
                        product == null ? release.product() == null : product.equalsIgnoreCase(release.product()))
                .findFirst()
                .or(() -> sameVersion.stream()
                        .filter(only -> sameVersion.size() == 1
                                && (product == null || only.product() == null)
                                && !products.areSet())
                        .findFirst());
    }

    public Optional<Release> find(String id) {
        return select("where id = ?", id).stream().findFirst();
    }

    /** Newest first. */
    public List<Release> all() {
        return select("order by released_at desc");
    }

    /** The shipped releases of the same product that follow it. */
    List<Release> after(Release release) {
        return select(
                        "where stage = 'SHIPPED' and released_at >= ?",
                        release.releasedAt().toEpochMilli())
                .stream()
                .filter(other -> Objects.equals(other.product(), release.product())
                        && Version.of(other.version()).compareTo(Version.of(release.version())) > 0)
                .toList();
    }

    public List<Release> withdrawn() {
        return select("where stage = 'WITHDRAWN'");
    }

    /** Those that were announced ahead of their date, and whose date has come. */
    public List<Release> cameDue() {
        return select("where stage = 'SHIPPED' and not matched").stream()
                .filter(release -> release.hasShipped(clock.instant()))
                .toList();
    }

    /** Those that a fix version of this ticket means. */
    public List<Release> meantBy(Ticket ticket, String fixVersion) {
        // The fix version may carry the product's name.
        return select(
                        "where version in (?, ?)",
                        Version.of(fixVersion).id(),
                        Version.of(fixVersion.replaceFirst("^\\D*", "")).id())
                .stream()
                .filter(release -> means(release, ticket, fixVersion))
                .toList();
    }

    /** Products share version numbers, so a release takes a bare number only from its own projects. */
    boolean means(Release release, Ticket ticket, String fixVersion) {
        String product = release.product();
        String bare = Products.unprefixed(product, fixVersion);
        Set<String> projects = new HashSet<>(release.projects());
        projects.addAll(products.projectsOf(product));
        if (projects.isEmpty() && (product != null || products.areSet())) {
            release.fixedIssues().forEach(key -> projects.add(Ticket.projectOf(key)));
            projects.add(requireNonNullElse(product, "").toUpperCase(Locale.ROOT));
        }
        return Version.of(bare).equals(Version.of(release.version()))
                && (!bare.equals(fixVersion) || projects.isEmpty() || projects.contains(ticket.project()));
    }

    /** Whether a ticket of this project may be about the release's product. */
    boolean concerns(Release release, String project) {
        return products.projectsOf(release.product()).contains(project)
                || release.product() == null
                || !products.claims(project);
    }

    /** Those that list the ticket, or that were certain to fix it when they were last matched; withdrawn ones too. */
    public List<Release> fixing(long ticketId) {
        return select(
                "where id in (select release_id from release_fix join ticket_key using (key) where ticket_id = ?) order by released_at",
                ticketId);
    }

    /** Those that list the key, whether or not the ledger has its ticket. */
    public List<Release> listing(String key) {
        return select("where id in (select release_id from release_fix where key = ?)", key);
    }

    /** The ids of the tickets that it was certain to fix. */
    public List<Long> ticketsOf(Release release) {
        return ledger.column(
                Long.class,
                "select distinct ticket_id from release_fix join ticket_key using (key) where release_id = ?",
                release.id());
    }

    /** Records what matching found. */
    public void matched(Release release, Set<String> keys) {
        ledger.run(() -> {
            ledger.update(
                    "update release set matched = ? where id = ?", release.hasShipped(clock.instant()), release.id());
            ledger.update("delete from release_fix where release_id = ?", release.id());
            keys.forEach(key -> ledger.update("insert into release_fix values (?, ?)", release.id(), key));
        });
    }

    private Release unknown(Announcement said) {
        String product = product(said);
        return Release.named(product, Products.unprefixed(product, said.version()));
    }

    private @Nullable String product(Announcement said) {
        return products.meant(said.product(), said.version(), said.fixedIssues())
                .orElse(null);
    }

    private List<Release> select(String clause, Object... parameters) {
        return ledger.column(String.class, "select body from release " + clause, parameters).stream()
                .map(body -> Json.read(body, Release.class))
                .toList();
    }
}
