package dev.precedent.api;

import dev.precedent.callback.CallbackStore;
import dev.precedent.callback.CallbackView;
import dev.precedent.callback.Callbacks;
import dev.precedent.intake.Intake;
import dev.precedent.release.FixedComplaint;
import dev.precedent.release.Release;
import dev.precedent.release.ReleaseJoin;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.release.Releases;
import java.time.Clock;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class ReleaseController {
    record MatchView(String ticket, String fix, FixedComplaint.Basis basis, double confidence, boolean certain) {}

    record Preview(List<MatchView> matches) {}

    record ReleaseList(List<Release> releases) {}

    record CallbackList(List<CallbackView> callbacks) {}

    private final Intake intake;
    private final Releases releases;
    private final ReleaseJoin join;
    private final Callbacks callbacks;
    private final CallbackStore store;
    private final Clock clock;

    ReleaseController(
            Intake intake, Releases releases, ReleaseJoin join, Callbacks callbacks, CallbackStore store, Clock clock) {
        this.intake = intake;
        this.releases = releases;
        this.join = join;
        this.callbacks = callbacks;
        this.store = store;
        this.clock = clock;
    }

    @PostMapping("/releases")
    @ResponseStatus(HttpStatus.ACCEPTED)
    TicketController.Stored publish(@RequestBody ReleaseRequest release) {
        intake.accept(release);
        return TicketController.Stored.YES;
    }

    @GetMapping("/releases")
    ReleaseList releases() {
        return new ReleaseList(releases.all());
    }

    @PostMapping("/releases/preview")
    Preview preview(@RequestBody ReleaseRequest release) {
        return new Preview(join.complaints(release.toRelease(clock.instant())).stream()
                .map(found ->
                        new MatchView(found.ticket(), found.fix(), found.basis(), found.confidence(), found.certain()))
                .toList());
    }

    @GetMapping("/callbacks")
    CallbackList callbacks() {
        return new CallbackList(store.all().stream().map(CallbackView::of).toList());
    }

    @PostMapping("/callbacks/{id}/approve")
    CallbackView approve(@PathVariable String id) {
        return CallbackView.of(callbacks.approve(id));
    }

    @PostMapping("/callbacks/{id}/reject")
    CallbackView reject(@PathVariable String id) {
        return CallbackView.of(callbacks.reject(id));
    }
}
