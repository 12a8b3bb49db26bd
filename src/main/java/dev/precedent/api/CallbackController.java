package dev.precedent.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.callback.CallbackView;
import dev.precedent.callback.Decisions;
import dev.precedent.callback.Grounds;
import dev.precedent.callback.Tasks;
import dev.precedent.common.InvalidInput;
import dev.precedent.conversation.Dials;
import dev.precedent.intake.CallResults;
import dev.precedent.memory.MemoryRequest;
import dev.precedent.mode.Mode;
import dev.precedent.security.Callers;
import dev.precedent.ticket.Tickets;
import dev.precedent.webhook.DiallerSettings;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/callbacks")
public class CallbackController {
    public record Choice(@Nullable List<String> tickets) {}

    public record ResultRequest(
            CallResult.Kind result,
            @Nullable String note,
            @Nullable String by) {
        public ResultRequest {
            if (result == null) {
                throw new InvalidInput("result is required: fixed, still_broken, not_reached or unknown");
            }
            note = note == null || note.isBlank()
                    ? null
                    : InvalidInput.requireText(note, "note", MemoryRequest.LONGEST);
        }
    }

    public record CallbackList(List<CallbackView> callbacks) {}

    /** @param text what its task says, or would say */
    public record Detail(@JsonUnwrapped CallbackView callback, List<Grounds> evidence, String text) {}

    private final CallbackStore store;
    private final Decisions decisions;
    private final CallResults results;
    private final Tasks tasks;
    private final Tickets tickets;
    private final Clock clock;
    private final Dials dials;
    private final DiallerSettings dialler;
    private final Mode mode;

    CallbackController(
            CallbackStore store,
            Decisions decisions,
            CallResults results,
            Tasks tasks,
            Tickets tickets,
            Clock clock,
            Dials dials,
            DiallerSettings dialler,
            Mode mode) {
        this.store = store;
        this.decisions = decisions;
        this.results = results;
        this.tasks = tasks;
        this.tickets = tickets;
        this.clock = clock;
        this.dials = dials;
        this.dialler = dialler;
        this.mode = mode;
    }

    @GetMapping
    @Needs(Ability.READ)
    public CallbackList callbacks() {
        return new CallbackList(store.all().stream().map(CallbackView::of).toList());
    }

    @GetMapping("/{id}")
    @Needs(Ability.READ)
    public Detail callback(@PathVariable String id) {
        Callback callback = store.require(id);
        return new Detail(
                CallbackView.of(callback),
                Stream.concat(callback.complaints().stream(), callback.guesses().stream())
                        .map(match -> Grounds.of(match, tickets))
                        .toList(),
                tasks.text(callback));
    }

    @PostMapping("/{id}/approve")
    @Needs(value = Ability.WORK, audit = "Approved a callback")
    public CallbackView approve(@PathVariable String id, @RequestBody(required = false) @Nullable Choice choice) {
        return CallbackView.of(decisions.approve(id, keys(choice)));
    }

    @PostMapping("/{id}/reject")
    @Needs(value = Ability.WORK, audit = "Rejected a callback")
    public CallbackView reject(@PathVariable String id, @RequestBody(required = false) @Nullable Choice choice) {
        return CallbackView.of(decisions.reject(id, keys(choice)));
    }

    @PostMapping("/{id}/result")
    @Needs(value = Ability.WORK, audit = "Recorded a call's result")
    public CallbackView result(@PathVariable String id, @RequestBody ResultRequest request) {
        return CallbackView.of(results.record(
                id,
                new CallResult(
                        request.result(), request.note(), Callers.current().signing(request.by()), clock.instant())));
    }

    @PostMapping("/{id}/dial")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Needs(value = Ability.WORK, audit = "Handed a callback to the dialler")
    public Accepted dial(@PathVariable String id) {
        if (!dialler.isSet()) {
            throw new InvalidInput("No dialler is set up; see PRECEDENT_DIALLER_URL.");
        }
        dials.request(id, Callers.current().name());
        return new Accepted(
                true,
                mode == Mode.SHADOW ? "In shadow mode the request is only recorded, and nobody is called." : null);
    }

    private static List<String> keys(@Nullable Choice choice) {
        return InvalidInput.names(choice == null ? null : choice.tickets(), "tickets");
    }
}
