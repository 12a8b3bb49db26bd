package dev.precedent.console;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.api.ErasureController;
import dev.precedent.api.MemoryController;
import dev.precedent.api.Reach;
import dev.precedent.brief.Brief;
import dev.precedent.brief.Briefs;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.Times;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Directory;
import dev.precedent.customer.Frustration;
import dev.precedent.experience.Outcome;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.Remembered;
import dev.precedent.ticket.Party;
import java.util.ArrayList;
import java.util.Collections;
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
public class CustomerPages {
    private static final int REMEMBERED = 500;
    private static final int CHARTED = 24;

    public record Listing(String words, Slice<Directory.Entry> customers) {}

    /** @param type the one that the timeline is narrowed to */
    public record Profile(
            Customer customer,
            Brief brief,
            Chart frustration,
            List<Remembered> promises,
            List<Callback> callbacks,
            Memory.@Nullable Type type,
            Slice<Remembered> timeline) {}

    private final Pages pages;
    private final Directory directory;
    private final Reach reach;
    private final Briefs briefs;
    private final MemoryRecall recall;
    private final CallbackStore callbacks;
    private final MemoryController api;
    private final ErasureController erasure;

    CustomerPages(
            Pages pages,
            Directory directory,
            Reach reach,
            Briefs briefs,
            MemoryRecall recall,
            CallbackStore callbacks,
            MemoryController api,
            ErasureController erasure) {
        this.pages = pages;
        this.directory = directory;
        this.reach = reach;
        this.briefs = briefs;
        this.recall = recall;
        this.callbacks = callbacks;
        this.api = api;
        this.erasure = erasure;
    }

    @GetMapping("/customers")
    @Needs(Ability.READ)
    ResponseEntity<String> list(
            @RequestParam(defaultValue = "") String words, @RequestParam(defaultValue = "1") int page) {
        return pages.show(
                "customers",
                new Listing(
                        words,
                        Slice.of(directory.count(words), page, (skip, limit) -> directory.find(words, skip, limit))));
    }

    @GetMapping("/customer")
    @Needs(Ability.READ)
    ResponseEntity<String> customer(
            @RequestParam String id,
            @RequestParam(required = false) Memory.@Nullable Type type,
            @RequestParam(defaultValue = "1") int page) {
        Customer customer = reach.known(id);
        List<Remembered> all = recall.timeline(customer);
        List<Remembered> current =
                all.stream().filter(found -> !found.retired()).toList();
        return pages.show(
                "customer",
                new Profile(
                        customer,
                        briefs.of(customer),
                        frustration(current),
                        current.stream()
                                .filter(found -> found.memory().isOpenPromise())
                                .limit(Slice.SIZE)
                                .toList(),
                        callbacks.of(customer.id()),
                        type,
                        Slice.of(
                                all.stream()
                                        .filter(found ->
                                                type == null || found.memory().type() == type)
                                        .limit(REMEMBERED)
                                        .toList(),
                                page)));
    }

    @PostMapping("/memories/{id}/correct")
    @Needs(Ability.WORK)
    ResponseEntity<String> correct(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String text,
            @RequestParam(required = false) @Nullable Outcome outcome,
            @RequestParam(required = false) @Nullable Boolean kept,
            @RequestParam(required = false) @Nullable Integer level,
            @RequestParam(required = false) @Nullable String reason) {
        return pages.act("/customers", () -> {
            api.correct(
                    id,
                    new MemoryController.AmendmentRequest(
                            Pages.given(text),
                            outcome,
                            null,
                            null,
                            null,
                            kept,
                            level,
                            Pages.given(reason),
                            false,
                            null));
            return "Corrected. Notes and tasks that drew on it follow.";
        });
    }

    @PostMapping("/memories/{id}/retire")
    @Needs(Ability.WORK)
    ResponseEntity<String> retire(@PathVariable String id) {
        return pages.act("/customers", () -> {
            api.retire(id, null);
            return "Retired. It stays in the timeline, where it can be restored.";
        });
    }

    @PostMapping("/memories/{id}/restore")
    @Needs(Ability.WORK)
    ResponseEntity<String> restore(@PathVariable String id) {
        return pages.act("/customers", () -> {
            api.restore(id, null);
            return "Restored.";
        });
    }

    @PostMapping("/customer/erase")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> erase(@RequestParam String id, @RequestParam(defaultValue = "") String name) {
        if (!Party.fold(name).equals(Party.fold(reach.known(id).name()))) {
            return pages.fail(Show.customer(id), "That is not their name, so nothing was erased.");
        }
        return pages.show("erased", erasure.erase(id));
    }

    private static Chart frustration(List<Remembered> newestFirst) {
        List<Chart.Bar> bars = new ArrayList<>(newestFirst.stream()
                .map(Remembered::memory)
                .filter(memory -> memory.type() == Memory.Type.FRUSTRATION)
                .limit(CHARTED)
                .map(memory -> new Chart.Bar(Times.day(memory.at()), List.of((long)
                        requireNonNullElse(memory.details().level(), 1))))
                .toList());
        Collections.reverse(bars);
        return new Chart(
                "Frustration over time",
                bars.isEmpty()
                        ? ""
                        : bars.get(bars.size() - 1).total() + " of " + Frustration.HIGHEST + " at the last contact",
                "They have had no contact yet.",
                List.of("Level at each contact"),
                bars,
                Frustration.HIGHEST);
    }
}
