package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.common.InvalidInput;
import dev.precedent.ledger.Ledger;
import dev.precedent.theme.Complaints;
import dev.precedent.theme.Proposer;
import dev.precedent.theme.RollUps;
import dev.precedent.theme.Theme;
import dev.precedent.theme.Themes;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class ThemeController {
    private static final int EXAMPLES = 5;
    private static final int TICKETS = 200;

    record Change(
            @Nullable String label,
            @Nullable String description,
            @Nullable String into,
            @Nullable String by) {
        static final Change EMPTY = new Change(null, null, null, null);
    }

    record Additions(List<Change> themes, @Nullable String by) {
        Additions {
            if (themes == null || themes.stream().anyMatch(Objects::isNull)) {
                throw new InvalidInput("themes is required, as a list of {label, description?}");
            }
        }
    }

    record Choice(List<String> themes) {
        Choice {
            if (themes == null) {
                throw new InvalidInput("themes is required, as a list of labels");
            }
            themes = InvalidInput.names(themes, "themes");
        }
    }

    record ThemeView(
            @JsonUnwrapped Theme theme, @JsonUnwrapped RollUps.RollUp rollUp, List<String> tickets) {}

    record ThemeList(List<ThemeView> themes) {}

    record TagList(List<Complaints.Tag> themes) {}

    private final Themes themes;
    private final Complaints complaints;
    private final RollUps rollUps;
    private final Proposer proposer;
    private final Tickets tickets;
    private final Ledger ledger;

    ThemeController(
            Themes themes, Complaints complaints, RollUps rollUps, Proposer proposer, Tickets tickets, Ledger ledger) {
        this.themes = themes;
        this.complaints = complaints;
        this.rollUps = rollUps;
        this.proposer = proposer;
        this.tickets = tickets;
        this.ledger = ledger;
    }

    @GetMapping("/themes")
    ThemeList list() {
        return views(themes.all(), EXAMPLES);
    }

    @PostMapping("/themes")
    ThemeList add(@RequestBody Additions request) {
        return views(
                ledger.write(() -> request.themes().stream()
                        .map(theme -> themes.approve(
                                InvalidInput.requireName(theme.label(), "each theme's label"),
                                theme.description(),
                                Author.of(request.by())))
                        .toList()),
                EXAMPLES);
    }

    @PostMapping("/theme-proposals")
    ThemeList propose() {
        return views(proposer.fromHistory(), EXAMPLES);
    }

    @GetMapping("/themes/{label}")
    ThemeView get(@PathVariable String label) {
        return view(themes.require(label));
    }

    @PostMapping("/themes/{label}/approve")
    ThemeView approve(@PathVariable String label, @RequestBody(required = false) @Nullable Change given) {
        Change change = requireNonNullElse(given, Change.EMPTY);
        return view(themes.approve(themes.require(label).label(), change.description(), Author.of(change.by())));
    }

    @PostMapping("/themes/{label}/reject")
    ThemeView reject(@PathVariable String label, @RequestBody(required = false) @Nullable Change given) {
        return view(themes.reject(
                label, Author.of(requireNonNullElse(given, Change.EMPTY).by())));
    }

    @PostMapping("/themes/{label}/rename")
    ThemeView rename(@PathVariable String label, @RequestBody Change change) {
        return view(themes.rename(label, change.label(), Author.of(change.by())));
    }

    @PostMapping("/themes/{label}/merge")
    ThemeView merge(@PathVariable String label, @RequestBody Change change) {
        return view(themes.merge(label, change.into(), Author.of(change.by())));
    }

    @PutMapping("/tickets/{key}/themes")
    TagList choose(@PathVariable String key, @RequestBody Choice choice) {
        StoredTicket stored = tickets.require(key);
        complaints.settle(stored, choice.themes().stream().map(themes::require).toList());
        return new TagList(complaints.tags(stored.id()));
    }

    private ThemeView view(Theme theme) {
        return views(List.of(theme), TICKETS).themes().get(0);
    }

    private ThemeList views(List<Theme> list, int keys) {
        Map<Long, RollUps.RollUp> totals = rollUps.all();
        return new ThemeList(list.stream()
                .map(theme -> new ThemeView(
                        theme, totals.getOrDefault(theme.id(), RollUps.RollUp.NONE), complaints.keys(theme, keys)))
                .sorted(Comparator.comparingDouble(
                                (ThemeView view) -> view.rollUp().accountValue())
                        .thenComparingLong(view -> view.rollUp().mentions())
                        .reversed())
                .toList());
    }
}
