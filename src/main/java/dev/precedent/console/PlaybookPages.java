package dev.precedent.console;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.api.PlaybookController;
import dev.precedent.theme.Theme;
import java.util.Comparator;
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
class PlaybookPages {
    private final Pages pages;
    private final PlaybookController api;

    PlaybookPages(Pages pages, PlaybookController api) {
        this.pages = pages;
        this.api = api;
    }

    @GetMapping("/playbook")
    @Needs(Ability.READ)
    ResponseEntity<String> list(@RequestParam(defaultValue = "1") int page) {
        return pages.show(
                "playbook",
                Slice.of(
                        api.list().entries().stream()
                                .sorted(Comparator.comparing(play -> play.state() == Theme.Standing.REJECTED))
                                .toList(),
                        page));
    }

    @PostMapping("/playbook/{id}")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> decide(
            @PathVariable long id,
            @RequestParam boolean approve,
            @RequestParam(required = false) @Nullable String answer) {
        return pages.act("/playbook", () -> {
            if (approve) {
                api.approve(id, new PlaybookController.Rewording(answer));
                return "Approved. The assistant may now say this to any customer.";
            }
            api.reject(id);
            return "Rejected. It is no longer suggested.";
        });
    }
}
