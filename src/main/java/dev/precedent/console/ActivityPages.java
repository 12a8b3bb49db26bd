package dev.precedent.console;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.access.Ability;
import dev.precedent.access.Audit;
import dev.precedent.access.Needs;
import dev.precedent.advice.Note;
import dev.precedent.api.StatusController;
import dev.precedent.callback.CallbackTask;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.conversation.Dial;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.mode.Mode;
import dev.precedent.text.Line;
import java.util.List;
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
public class ActivityPages {
    /** @param text what it would write, or else what it holds */
    public record Item(
            Message message, String title, @Nullable String link, String text) {}

    /** @param older the id to go on from, if there are more */
    public record Listing(
            Message.Stage state, List<Item> items, @Nullable Long older) {}

    public record Log(List<Audit.Entry> entries, @Nullable Long older) {}

    private final Pages pages;
    private final Messages messages;
    private final Audit audit;
    private final Mode mode;
    private final StatusController api;

    ActivityPages(Pages pages, Messages messages, Audit audit, Mode mode, StatusController api) {
        this.pages = pages;
        this.messages = messages;
        this.audit = audit;
        this.mode = mode;
        this.api = api;
    }

    @GetMapping("/activity")
    @Needs(Ability.READ)
    ResponseEntity<String> messages(
            @RequestParam(required = false) Message.@Nullable Stage state,
            @RequestParam(required = false) @Nullable Long before) {
        Message.Stage shown =
                requireNonNullElse(state, mode == Mode.SHADOW ? Message.Stage.SHADOW : Message.Stage.SENT);
        List<Message> found = messages.list(shown, requireNonNullElse(before, Long.MAX_VALUE), Slice.SIZE + 1);
        return pages.show(
                "activity",
                new Listing(
                        shown,
                        found.stream()
                                .limit(Slice.SIZE)
                                .map(ActivityPages::item)
                                .toList(),
                        found.size() > Slice.SIZE ? found.get(Slice.SIZE - 1).id() : null));
    }

    @GetMapping("/activity/audit")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> audit(@RequestParam(required = false) @Nullable Long before) {
        List<Audit.Entry> found = audit.list(requireNonNullElse(before, Long.MAX_VALUE), Slice.SIZE + 1);
        return pages.show(
                "audit",
                new Log(
                        found.stream().limit(Slice.SIZE).toList(),
                        found.size() > Slice.SIZE ? found.get(Slice.SIZE - 1).id() : null));
    }

    @PostMapping("/activity/{id}/retry")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> retry(@PathVariable long id) {
        return pages.act("/activity?state=failed", () -> {
            api.replay(id);
            return "Message " + id + " is being tried again.";
        });
    }

    @PostMapping("/activity/{id}/discard")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> discard(@PathVariable long id) {
        return pages.act("/activity?state=failed", () -> {
            api.discard(id);
            return "Message " + id + " is discarded.";
        });
    }

    private static Item item(Message message) {
        return switch (message.mailbox()) {
            case "notes" -> {
                Note note = Json.read(message.payload(), Note.class);
                yield new Item(
                        message,
                        "Note on " + note.ticket(),
                        Show.ticket(note.ticket()),
                        note.lines().isEmpty() ? "The note is taken back." : note.text());
            }
            case "tasks" -> {
                CallbackTask task = Json.read(message.payload(), CallbackTask.class);
                yield new Item(message, task.summary(), "/callbacks/" + task.callbackId(), Line.plain(task.lines()));
            }
            case "dials" ->
                new Item(
                        message,
                        "Call for the dialler",
                        "/callbacks/" + message.subject(),
                        "Asked for by "
                                + Json.read(message.payload(), Dial.class).by() + ".");
            default ->
                new Item(
                        message,
                        "Message " + message.id() + " in " + message.mailbox(),
                        null,
                        Excerpt.head(message.payload(), 2000));
        };
    }
}
