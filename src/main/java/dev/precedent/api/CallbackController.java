package dev.precedent.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.callback.CallbackView;
import dev.precedent.callback.Decisions;
import dev.precedent.callback.Grounds;
import dev.precedent.callback.Tasks;
import dev.precedent.common.InvalidInput;
import dev.precedent.intake.CallResults;
import dev.precedent.memory.MemoryRequest;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/callbacks")
class CallbackController {
    record Choice(@Nullable List<String> tickets) {}

    record ResultRequest(
            CallResult.Kind result,
            @Nullable String note,
            @Nullable String by) {
        ResultRequest {
            if (result == null) {
                throw new InvalidInput("result is required: fixed, still_broken, not_reached or unknown");
            }
            note = note == null || note.isBlank()
                    ? null
                    : InvalidInput.requireText(note, "note", MemoryRequest.LONGEST);
        }
    }

    record CallbackList(List<CallbackView> callbacks) {}

    /** @param text what its task says, or would say */
    record Detail(@JsonUnwrapped CallbackView callback, List<Grounds> evidence, String text) {}

    private final CallbackStore store;
    private final Decisions decisions;
    private final CallResults results;
    private final Tasks tasks;
    private final Tickets tickets;
    private final Clock clock;

    CallbackController(
            CallbackStore store, Decisions decisions, CallResults results, Tasks tasks, Tickets tickets, Clock clock) {
        this.store = store;
        this.decisions = decisions;
        this.results = results;
        this.tasks = tasks;
        this.tickets = tickets;
        this.clock = clock;
    }

    @GetMapping
    CallbackList callbacks() {
        return new CallbackList(store.all().stream().map(CallbackView::of).toList());
    }

    @GetMapping("/{id}")
    Detail callback(@PathVariable String id) {
        Callback callback = store.require(id);
        return new Detail(
                CallbackView.of(callback),
                Stream.concat(callback.complaints().stream(), callback.guesses().stream())
                        .map(match -> Grounds.of(match, tickets))
                        .toList(),
                tasks.text(callback));
    }

    @PostMapping("/{id}/approve")
    CallbackView approve(@PathVariable String id, @RequestBody(required = false) @Nullable Choice choice) {
        return CallbackView.of(decisions.approve(id, keys(choice)));
    }

    @PostMapping("/{id}/reject")
    CallbackView reject(@PathVariable String id, @RequestBody(required = false) @Nullable Choice choice) {
        return CallbackView.of(decisions.reject(id, keys(choice)));
    }

    @PostMapping("/{id}/result")
    CallbackView result(@PathVariable String id, @RequestBody ResultRequest request) {
        return CallbackView.of(results.record(
                id, new CallResult(request.result(), request.note(), Author.of(request.by()), clock.instant())));
    }

    private static List<String> keys(@Nullable Choice choice) {
        return InvalidInput.names(choice == null ? null : choice.tickets(), "tickets");
    }
}
