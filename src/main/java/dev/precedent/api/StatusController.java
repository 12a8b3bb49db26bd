package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.status.Monitor;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1")
public class StatusController {
    private static final int PAGE = 100;

    public record MessageView(
            long id,
            Message.Box box,
            String mailbox,
            Message.Stage state,
            int attempts,
            @Nullable String cause,
            Instant created,
            JsonNode payload) {}

    public record MessageList(List<MessageView> messages) {}

    private final Monitor monitor;
    private final Messages messages;

    StatusController(Monitor monitor, Messages messages) {

        this.monitor = monitor;
        this.messages = messages;
    }

    @GetMapping("/status")
    @Needs(Ability.READ)
    public Monitor.Status status() {
        return monitor.status();
    }

    @GetMapping("/messages")
    @Needs(Ability.READ)
    public MessageList messages(
            @RequestParam(defaultValue = "failed") String state,
            @RequestParam(required = false) @Nullable Long before) {
        Message.Stage stage = Stream.of(Message.Stage.values())
                .filter(known -> known.name().equalsIgnoreCase(state))
                .findFirst()
                .orElseThrow(() -> new InvalidInput("state must be one of pending, failed, sent, shadow"));
        return new MessageList(messages.list(stage, requireNonNullElse(before, Long.MAX_VALUE), PAGE).stream()
                .map(message -> new MessageView(
                        message.id(),
                        message.box(),
                        message.mailbox(),
                        message.stage(),
                        message.attempts(),
                        message.cause(),
                        message.created(),
                        Json.MAPPER.readTree(message.payload())))
                .toList());
    }

    @PostMapping("/messages/{id}/replay")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Needs(value = Ability.ADMINISTER, audit = "Replayed a message")
    public TicketController.Stored replay(@PathVariable long id) {
        messages.replay(id);
        return TicketController.Stored.YES;
    }

    @DeleteMapping("/messages/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Needs(value = Ability.ADMINISTER, audit = "Discarded a failed message")
    public void discard(@PathVariable long id) {
        messages.discard(id);
    }
}
