package dev.precedent.console;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.api.CallbackController;
import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.callback.Grounds;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.common.Plural;
import dev.precedent.intake.Intake;
import dev.precedent.intake.Rematches;
import dev.precedent.release.Release;
import dev.precedent.release.Releases;
import dev.precedent.ticket.Tickets;
import dev.precedent.webhook.DiallerSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@ConditionalOnWebApplication
public class CallbackPages {
    /** @param grounds what a proposed callback rests on, by the callback's id */
    public record Queue(
            Callback.Stage state,
            String release,
            List<Release> releases,
            Map<Callback.Stage, Long> counts,
            Slice<Callback> callbacks,
            Map<String, List<Grounds>> grounds,
            boolean matching) {}

    public record Detail(Callback callback, CallbackController.Detail shown, boolean dialler) {}

    private final Pages pages;
    private final CallbackStore store;
    private final Releases releases;
    private final Tickets tickets;
    private final DiallerSettings dialler;
    private final CallbackController api;
    private final Intake intake;
    private final Rematches rematches;

    CallbackPages(
            Pages pages,
            CallbackStore store,
            Releases releases,
            Tickets tickets,
            DiallerSettings dialler,
            CallbackController api,
            Intake intake,
            Rematches rematches) {
        this.pages = pages;
        this.store = store;
        this.releases = releases;
        this.tickets = tickets;
        this.dialler = dialler;
        this.api = api;
        this.intake = intake;
        this.rematches = rematches;
    }

    @GetMapping("/callbacks")
    @Needs(Ability.READ)
    ResponseEntity<String> queue(
            @RequestParam(defaultValue = "open") Callback.Stage state,
            @RequestParam(defaultValue = "") String release,
            @RequestParam(defaultValue = "1") int page) {
        // Before the list is read, or it could be shown unfinished and not be reloaded.
        boolean matching = intake.hasReleasesWaiting() || rematches.areWaiting();
        List<Callback> all = of(release);
        Slice<Callback> shown = Slice.of(
                all.stream().filter(callback -> callback.stage() == state).toList(), page);
        return pages.show(
                "callbacks",
                new Queue(
                        state,
                        release,
                        releases.all(),
                        all.stream().collect(groupingBy(Callback::stage, counting())),
                        shown,
                        shown.items().stream()
                                .collect(toMap(
                                        Callback::id,
                                        callback -> callback.subjects().stream()
                                                .limit(2)
                                                .map(match -> Grounds.of(match, tickets))
                                                .toList())),
                        matching));
    }

    @GetMapping("/callbacks.csv")
    @Needs(Ability.READ)
    ResponseEntity<String> export(
            @RequestParam(required = false) Callback.@Nullable Stage state,
            @RequestParam(defaultValue = "") String release) {
        return ResponseEntity.ok()
                .header("Content-Type", "text/csv; charset=UTF-8")
                .header("Content-Disposition", "attachment; filename=\"callbacks.csv\"")
                .body(CallbackCsv.of(
                        of(release).stream()
                                .filter(callback -> state == null || callback.stage() == state)
                                .toList(),
                        tickets));
    }

    @GetMapping("/callbacks/{id}")
    @Needs(Ability.READ)
    ResponseEntity<String> callback(@PathVariable String id) {
        return pages.show("callback", new Detail(store.require(id), api.callback(id), dialler.isSet()));
    }

    /** One that cannot be decided does not hold up the others. */
    @PostMapping("/callbacks/decide")
    @Needs(Ability.WORK)
    ResponseEntity<String> decide(
            @RequestParam(name = "id", defaultValue = "") List<String> ids,
            @RequestParam boolean approve,
            @RequestParam(required = false) @Nullable String ticket) {
        return pages.act("/callbacks", () -> {
            if (ids.isEmpty()) {
                throw new InvalidInput("Tick the callbacks to decide on first.");
            }
            CallbackController.Choice choice =
                    new CallbackController.Choice(Stream.ofNullable(ticket).toList());
            List<String> refusals = new ArrayList<>();
            for (String id : ids) {
                try {
                    var unused = approve ? api.approve(id, choice) : api.reject(id, choice);
                } catch (InvalidInput | NotFound e) {
                    refusals.add(e.getMessage());
                }
            }
            String done = Plural.of((long) ids.size() - refusals.size(), ticket == null ? "callback" : "ticket")
                    + (approve ? " approved." : " rejected.");
            if (!refusals.isEmpty()) {
                throw new InvalidInput("%s %d could not be: %s".formatted(done, refusals.size(), refusals.get(0)));
            }
            return done;
        });
    }

    @PostMapping("/callbacks/{id}/result")
    @Needs(Ability.WORK)
    ResponseEntity<String> result(
            @PathVariable String id,
            @RequestParam CallResult.Kind result,
            @RequestParam(required = false) @Nullable String note) {
        return pages.act("/callbacks", () -> {
            api.result(id, new CallbackController.ResultRequest(result, note, null));
            return "The result is recorded.";
        });
    }

    @PostMapping("/callbacks/{id}/dial")
    @Needs(Ability.WORK)
    ResponseEntity<String> dial(@PathVariable String id) {
        return pages.act(
                "/callbacks",
                () -> requireNonNullElse(
                        api.dial(id).warning(),
                        "The brief is on its way to the dialler. The result appears here once it posts the transcript."));
    }

    private List<Callback> of(String releaseId) {
        return releaseId.isEmpty()
                ? store.all()
                : releases.find(releaseId).map(store::of).orElse(List.of());
    }
}
