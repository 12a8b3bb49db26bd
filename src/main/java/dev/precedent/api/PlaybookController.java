package dev.precedent.api;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.conversation.Playbook;
import dev.precedent.theme.Theme;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/playbook")
public class PlaybookController {
    public record PlayList(List<Playbook.Play> entries) {}

    public record Rewording(@Nullable String answer) {}

    private final Playbook playbook;

    PlaybookController(Playbook playbook) {
        this.playbook = playbook;
    }

    @GetMapping
    @Needs(Ability.READ)
    public PlayList list() {
        return new PlayList(playbook.all());
    }

    @PostMapping("/{id}/approve")
    @Needs(value = Ability.ADMINISTER, audit = "Approved a playbook entry")
    public Playbook.Play approve(@PathVariable long id, @RequestBody(required = false) @Nullable Rewording words) {
        return playbook.decide(id, Theme.Standing.APPROVED, words == null ? null : words.answer());
    }

    @PostMapping("/{id}/reject")
    @Needs(value = Ability.ADMINISTER, audit = "Rejected a playbook entry")
    public Playbook.Play reject(@PathVariable long id) {
        return playbook.decide(id, Theme.Standing.REJECTED, null);
    }
}
