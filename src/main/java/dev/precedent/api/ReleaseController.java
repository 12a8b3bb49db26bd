package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.callback.CallbackView;
import dev.precedent.callback.Callbacks;
import dev.precedent.callback.Grounds;
import dev.precedent.common.NotFound;
import dev.precedent.intake.Intake;
import dev.precedent.release.Announcement;
import dev.precedent.release.FixedComplaint;
import dev.precedent.release.Release;
import dev.precedent.release.ReleaseJoin;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.release.Releases;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Version;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/releases")
public class ReleaseController {
    public record Withdrawal(
            String version,
            @Nullable String product,
            @Nullable String reason) {}

    public record Told(boolean stored, List<CallbackView> told) {}

    /**
     * @param opened the tickets that would be in open callbacks
     * @param proposed those that would wait for approval; the rest are too doubtful, or their customers are not to be called
     */
    public record Preview(List<Grounds> matches, List<String> opened, List<String> proposed) {}

    /** @param told of a withdrawn release, the callbacks whose customers had heard that it was fixed */
    public record ReleaseView(@JsonUnwrapped Release release, List<CallbackView> told) {}

    public record ReleaseList(List<ReleaseView> releases) {}

    private final Intake intake;
    private final Releases releases;
    private final ReleaseJoin join;
    private final CallbackStore callbacks;
    private final Tickets tickets;
    private final Clock clock;
    private final Callbacks ranking;

    ReleaseController(
            Intake intake,
            Releases releases,
            ReleaseJoin join,
            CallbackStore callbacks,
            Tickets tickets,
            Clock clock,
            Callbacks ranking) {
        this.intake = intake;
        this.releases = releases;
        this.join = join;
        this.callbacks = callbacks;
        this.tickets = tickets;
        this.clock = clock;
        this.ranking = ranking;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Needs(value = Ability.ADMINISTER, audit = "Published a release")
    public Accepted publish(@RequestBody ReleaseRequest request) {
        Announcement said = request.toAnnouncement();
        Optional<Release> withdrawn = releases.known(said)
                .filter(known -> known.stage() == Release.Stage.WITHDRAWN && !known.isRevivedBy(said));
        intake.accept(request);
        return new Accepted(
                true,
                withdrawn
                        .map(known ->
                                known.title() + " was withdrawn. If it has shipped again, give a releasedAt after "
                                        + known.announcedAt() + ".")
                        .orElse(
                                Version.of(said.version()).isPreRelease()
                                        ? "Its name marks it as a pre-release, so nobody is called."
                                        : null));
    }

    @PostMapping("/withdraw")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Needs(value = Ability.ADMINISTER, audit = "Withdrew a release")
    public Told withdraw(@RequestBody Withdrawal request) {
        Announcement said = Announcement.of(
                Announcement.Kind.WITHDRAWN,
                Announcement.API,
                request.version(),
                request.product(),
                null,
                requireNonNullElse(request.reason(), ""));
        boolean onItsWay = intake.hasReleasesWaiting();
        Optional<Release> known = releases.known(said);
        if (known.isEmpty() && !onItsWay) {
            throw new NotFound("There is no release " + said.version()
                    + (request.product() == null
                            ? "; if several products have it, name the product."
                            : " of that product."));
        }
        intake.accept(said, clock.instant());
        return new Told(true, known.map(this::told).orElse(List.of()));
    }

    @GetMapping
    @Needs(Ability.READ)
    public ReleaseList releases() {
        return new ReleaseList(releases.all().stream()
                .map(release -> new ReleaseView(
                        release, release.stage() == Release.Stage.WITHDRAWN ? told(release) : List.of()))
                .toList());
    }

    @PostMapping("/preview")
    @Needs(Ability.READ)
    public Preview preview(@RequestBody ReleaseRequest request) {
        ReleaseJoin.Joined joined = join.of(releases.imagined(request.toAnnouncement()));
        List<Callback> ranked = ranking.rank(joined);
        return new Preview(
                joined.complaints().stream()
                        .map(match -> Grounds.of(match, tickets))
                        .toList(),
                ranked.stream()
                        .flatMap(callback -> callback.complaints().stream())
                        .map(FixedComplaint::ticket)
                        .toList(),
                ranked.stream()
                        .flatMap(callback -> callback.guesses().stream())
                        .map(FixedComplaint::ticket)
                        .distinct()
                        .toList());
    }

    private List<CallbackView> told(Release release) {
        return callbacks.of(release).stream()
                .filter(Callback::isTold)
                .map(CallbackView::of)
                .toList();
    }
}
