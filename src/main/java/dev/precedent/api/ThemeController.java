package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.common.InvalidInput;
import dev.precedent.ledger.Ledger;
import dev.precedent.security.Callers;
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
public class ThemeController {
    private static final int EXAMPLES = 5;
    private static final int TICKETS = 200;

    public record ThemeChange(
            @Nullable String label,
            @Nullable String description,
            @Nullable String into,
            @Nullable String by) {
        static final ThemeChange EMPTY = new ThemeChange(null, null, null, null);
    }

    public record Additions(
            List<ThemeChange> themes, @Nullable String by) {
        public Additions {
            if (themes == null || themes.stream().anyMatch(Objects::isNull)) {
                throw new InvalidInput("themes is required, as a list of {label, description?}");
            }
        }
    }

    public record ThemeChoice(List<String> themes) {
        public ThemeChoice {
            if (themes == null) {
                throw new InvalidInput("themes is required, as a list of labels");
            }
            themes = InvalidInput.names(themes, "themes");
        }
    }

    public record ThemeView(
            @JsonUnwrapped Theme theme, @JsonUnwrapped RollUps.RollUp rollUp, List<String> tickets) {}

    public record ThemeList(List<ThemeView> themes) {}

    public record TagList(List<Complaints.Tag> themes) {}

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
    @Needs(Ability.READ)
    public ThemeList list() {
        return views(themes.all(), EXAMPLES);
    }

    @PostMapping("/themes")
    @Needs(value = Ability.ADMINISTER, audit = "Added themes")
    public ThemeList add(@RequestBody Additions request) {
        return views(
                ledger.write(() -> request.themes().stream()
                        .map(theme -> themes.approve(
                                InvalidInput.requireName(theme.label(), "each theme's label"),
                                theme.description(),
                                Callers.current().signing(request.by())))
                        .toList()),
                EXAMPLES);
    }

    @PostMapping("/theme-proposals")
    @Needs(value = Ability.ADMINISTER, audit = "Asked for theme proposals", slow = true)
    public ThemeList propose() {
        return views(proposer.fromHistory(), EXAMPLES);
    }

    @GetMapping("/themes/{label}")
    @Needs(Ability.READ)
    public ThemeView get(@PathVariable String label) {
        return view(themes.require(label));
    }

    @PostMapping("/themes/{label}/approve")
    @Needs(value = Ability.ADMINISTER, audit = "Approved a theme")
    public ThemeView approve(@PathVariable String label, @RequestBody(required = false) @Nullable ThemeChange given) {
        ThemeChange change = requireNonNullElse(given, ThemeChange.EMPTY);
        return view(themes.approve(
                themes.require(label).label(),
                change.description(),
                Callers.current().signing(change.by())));
    }

    @PostMapping("/themes/{label}/reject")
    @Needs(value = Ability.ADMINISTER, audit = "Rejected a theme")
    public ThemeView reject(@PathVariable String label, @RequestBody(required = false) @Nullable ThemeChange given) {
        return view(themes.reject(
                label,
                Callers.current()
                        .signing(requireNonNullElse(given, ThemeChange.EMPTY).by())));
    }

    @PostMapping("/themes/{label}/rename")
    @Needs(value = Ability.ADMINISTER, audit = "Renamed a theme")
    public ThemeView rename(@PathVariable String label, @RequestBody ThemeChange change) {
        return view(themes.rename(label, change.label(), Callers.current().signing(change.by())));
    }

    @PostMapping("/themes/{label}/merge")
    @Needs(value = Ability.ADMINISTER, audit = "Merged a theme")
    public ThemeView merge(@PathVariable String label, @RequestBody ThemeChange change) {
        return view(themes.merge(label, change.into(), Callers.current().signing(change.by())));
    }

    @PutMapping("/tickets/{key}/themes")
    @Needs(value = Ability.WORK, audit = "Chose a ticket's themes")
    public TagList choose(@PathVariable String key, @RequestBody ThemeChoice choice) {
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
