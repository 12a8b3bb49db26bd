package dev.precedent.console;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.api.ReleaseController;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.callback.Grounds;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Plural;
import dev.precedent.common.Unavailable;
import dev.precedent.recall.Match;
import dev.precedent.release.Release;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.release.Releases;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Tickets;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@ConditionalOnWebApplication
public class ReleasePages {
    private static final int PREVIEWED = 200;

    public record Draft(String version, String product, String issues, String themes, String notes) {
        static final Draft EMPTY = new Draft("", "", "", "", "");

        ReleaseRequest toRequest() {
            return new ReleaseRequest(version, product, null, list(issues), list(themes), notes, false, false, null);
        }

        private static List<String> list(String words) {
            return Stream.of(words.split("[\\s,;]+", -1))
                    .filter(word -> !word.isEmpty())
                    .toList();
        }
    }

    public record Previewed(Grounds grounds, Party customer, String fate) {}

    /** @param total how many of the customers' tickets it matches; the list shows the surest */
    public record Preview(List<Previewed> matches, long total) {}

    public record Listing(
            Slice<Release> releases,
            Map<String, Map<Callback.Stage, Long>> callbacks,
            Draft draft,
            @Nullable Preview preview,
            @Nullable String error) {}

    private final Pages pages;
    private final Releases releases;
    private final CallbackStore callbacks;
    private final Tickets tickets;
    private final Desk desk;
    private final ReleaseController api;

    ReleasePages(
            Pages pages,
            Releases releases,
            CallbackStore callbacks,
            Tickets tickets,
            Desk desk,
            ReleaseController api) {
        this.pages = pages;
        this.releases = releases;
        this.callbacks = callbacks;
        this.tickets = tickets;
        this.desk = desk;
        this.api = api;
    }

    @GetMapping("/releases")
    @Needs(Ability.READ)
    ResponseEntity<String> list(@RequestParam(defaultValue = "1") int page) {
        return show(page, Draft.EMPTY, null, null);
    }

    @PostMapping("/releases")
    @Needs(Ability.READ)
    ResponseEntity<String> preview(HttpServletRequest form) {
        Draft draft = draft(form);
        try {
            ReleaseController.Preview preview = api.preview(draft.toRequest());
            List<Previewed> matches = preview.matches().stream()
                    .flatMap(match ->
                            tickets.find(match.ticket()).flatMap(stored -> desk.customer(stored.ticket())).stream()
                                    .map(customer -> new Previewed(match, customer, fate(match, preview))))
                    .toList();
            return show(1, draft, new Preview(matches.stream().limit(PREVIEWED).toList(), matches.size()), null);
        } catch (InvalidInput | Unavailable e) {
            return show(1, draft, null, e.getMessage());
        }
    }

    @PostMapping("/releases/publish")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> publish(HttpServletRequest form) {
        Draft draft = draft(form);
        try {
            return pages.go(
                    "/callbacks",
                    requireNonNullElse(
                            api.publish(draft.toRequest()).warning(),
                            "Published. Its callbacks appear here as they are matched."));
        } catch (InvalidInput e) {
            return show(1, draft, null, e.getMessage());
        }
    }

    @PostMapping("/releases/withdraw")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> withdraw(
            @RequestParam String version,
            @RequestParam(required = false) @Nullable String product,
            @RequestParam(required = false) @Nullable String reason) {
        return pages.act("/releases", () -> {
            int told = api.withdraw(new ReleaseController.Withdrawal(version, Pages.given(product), reason))
                    .told()
                    .size();
            return "Withdrawn, with its open callbacks."
                    + (told == 0 ? "" : " " + Plural.of(told, "customer") + " had been told, and must hear of it.");
        });
    }

    private ResponseEntity<String> show(int page, Draft draft, @Nullable Preview preview, @Nullable String error) {
        Slice<Release> shown = Slice.of(releases.all(), page);
        return pages.show(
                "releases",
                new Listing(
                        shown,
                        shown.items().stream()
                                .collect(toMap(
                                        Release::id,
                                        release -> callbacks.of(release).stream()
                                                .collect(groupingBy(Callback::stage, counting())))),
                        draft,
                        preview,
                        error == null ? null : Show.sentence(error)));
    }

    private static String fate(Grounds match, ReleaseController.Preview preview) {
        if (!Match.isConfident(match.confidence())) {
            return "Too doubtful";
        }
        return preview.opened().contains(match.ticket())
                ? "Opened"
                : preview.proposed().contains(match.ticket()) ? "Proposed" : "Not called";
    }

    private static Draft draft(HttpServletRequest form) {
        UnaryOperator<String> field = name -> requireNonNullElse(form.getParameter(name), "");
        return new Draft(
                field.apply("version"),
                field.apply("product"),
                field.apply("issues"),
                field.apply("themes"),
                field.apply("notes"));
    }
}
