package dev.precedent.console;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.api.ThemeController;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Plural;
import dev.precedent.theme.Theme;
import dev.precedent.ticket.Tickets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@ConditionalOnWebApplication
public class ThemePages {
    /** @param approved the labels that a theme can be merged into */
    public record Listing(
            Theme.Standing state,
            Map<Theme.Standing, Long> counts,
            Slice<ThemeController.ThemeView> themes,
            List<String> approved,
            Map<String, String> summaries) {}

    private final Pages pages;
    private final Tickets tickets;
    private final ThemeController api;

    ThemePages(Pages pages, Tickets tickets, ThemeController api) {
        this.pages = pages;
        this.tickets = tickets;
        this.api = api;
    }

    @GetMapping("/themes")
    @Needs(Ability.READ)
    ResponseEntity<String> list(
            @RequestParam(required = false) Theme.@Nullable Standing state,
            @RequestParam(defaultValue = "1") int page) {
        List<ThemeController.ThemeView> all = api.list().themes();
        List<String> approved = all.stream()
                .map(ThemeController.ThemeView::theme)
                .filter(theme -> theme.state() == Theme.Standing.APPROVED)
                .map(Theme::label)
                .sorted()
                .toList();
        Theme.Standing shown =
                requireNonNullElse(state, approved.isEmpty() ? Theme.Standing.PROPOSED : Theme.Standing.APPROVED);
        Slice<ThemeController.ThemeView> themes = Slice.of(
                all.stream()
                        .filter(view -> view.theme().state() == shown)
                        .sorted(Comparator.comparingDouble((ThemeController.ThemeView view) ->
                                        view.rollUp().openValue())
                                .thenComparingLong(view -> view.rollUp().open())
                                .reversed())
                        .toList(),
                page);
        Map<String, String> summaries = new HashMap<>();
        themes.items()
                .forEach(view -> view.tickets()
                        .forEach(key -> tickets.find(key)
                                .ifPresent(stored -> summaries.put(
                                        key, Excerpt.of(stored.ticket().summary(), 90)))));
        return pages.show(
                "themes",
                new Listing(
                        shown,
                        all.stream().collect(groupingBy(view -> view.theme().state(), counting())),
                        themes,
                        approved,
                        summaries));
    }

    @PostMapping("/themes/propose")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> propose() {
        return pages.act(
                "/themes?state=proposed",
                () -> Plural.of(api.propose().themes().size(), "new theme") + " proposed from the history.");
    }

    @PostMapping("/themes/approve")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> approve(@RequestParam String label) {
        return pages.act(
                "/themes",
                () -> api.approve(label, null).theme().label() + " is approved. Tickets are being tagged again.");
    }

    @PostMapping("/themes/reject")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> reject(@RequestParam String label) {
        return pages.act(
                "/themes", () -> api.reject(label, null).theme().label() + " is rejected, and is not proposed again.");
    }

    @PostMapping("/themes/rename")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> rename(@RequestParam String label, @RequestParam String to) {
        return pages.act(
                "/themes",
                () -> "Renamed to "
                        + api.rename(label, new ThemeController.ThemeChange(to, null, null, null))
                                .theme()
                                .label() + ".");
    }

    @PostMapping("/themes/merge")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> merge(@RequestParam String label, @RequestParam String into) {
        return pages.act(
                "/themes",
                () -> "Merged into "
                        + api.merge(label, new ThemeController.ThemeChange(null, null, into, null))
                                .theme()
                                .label() + ".");
    }
}
