package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.precedent.amendment.Amendment;
import dev.precedent.amendment.Correction;
import dev.precedent.brief.Brief;
import dev.precedent.brief.Briefs;
import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.customer.Account;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.experience.Outcome;
import dev.precedent.intake.Curation;
import dev.precedent.memory.Memories;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.MemoryRequest;
import java.time.Clock;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class MemoryController {
    private static final int MOST = 200;

    record RecallRequest(
            @Nullable String customer,
            @Nullable List<Memory.Type> types,
            Memory.@Nullable Type type,
            @Nullable String query,
            @Nullable Integer limit,
            boolean retired) {
        RecallRequest {
            if (limit != null && (limit < 1 || limit > MOST)) {
                throw new InvalidInput("limit must be from 1 to " + MOST);
            }
        }

        Set<Memory.Type> wanted() {
            Set<Memory.Type> named = Stream.concat(Stream.ofNullable(types).flatMap(List::stream), Stream.of(type))
                    .filter(Objects::nonNull)
                    .collect(toSet());
            return named.isEmpty() ? EnumSet.allOf(Memory.Type.class) : named;
        }
    }

    record AmendmentRequest(
            @Nullable String text,
            @Nullable Outcome outcome,
            @Nullable String verification,
            @Nullable String approver,
            @Nullable LocalDate due,
            @Nullable Boolean kept,
            @Nullable Integer level,
            @Nullable String reason,
            boolean shared,
            @Nullable String by) {
        static final AmendmentRequest EMPTY =
                new AmendmentRequest(null, null, null, null, null, null, null, null, false, null);

        AmendmentRequest {
            text = text == null ? null : InvalidInput.requireText(text, "text", MemoryRequest.LONGEST);
            verification = verification == null
                    ? null
                    : InvalidInput.requireText(verification, "verification", MemoryRequest.LONGEST);
            reason = reason == null ? null : InvalidInput.requireText(reason, "reason", MemoryRequest.LONGEST);
            approver = approver == null ? null : InvalidInput.requireName(approver, "approver");
        }

        Correction correction() {
            return new Correction(
                    text,
                    outcome == null ? null : outcome.name().toLowerCase(Locale.ROOT),
                    verification,
                    approver,
                    due,
                    kept,
                    level);
        }
    }

    record MemoryList(List<MemoryView> memories) {}

    record LineView(String text, List<String> sources, List<String> memories) {}

    record BriefView(String customer, String name, List<LineView> lines, List<String> missing) {}

    private final Curation curation;
    private final MemoryRecall recall;
    private final Memories memories;
    private final Customers customers;
    private final Briefs briefs;
    private final Clock clock;

    MemoryController(
            Curation curation,
            MemoryRecall recall,
            Memories memories,
            Customers customers,
            Briefs briefs,
            Clock clock) {
        this.curation = curation;
        this.recall = recall;
        this.memories = memories;
        this.customers = customers;
        this.briefs = briefs;
        this.clock = clock;
    }

    @PutMapping("/customers/{id}")
    Account customer(@PathVariable String id, @RequestBody Account account) {
        curation.setAccount(InvalidInput.requireName(id, "the customer's id"), account);
        return account;
    }

    @GetMapping("/customers/{id}/brief")
    BriefView brief(@PathVariable String id) {
        Customer customer = known(id);
        Brief brief = briefs.of(customer);
        return new BriefView(
                customer.id(),
                customer.name(),
                brief.lines().stream()
                        .map(line -> new LineView(
                                line.text(),
                                line.sources().stream()
                                        .map(Memory.Source::name)
                                        .distinct()
                                        .toList(),
                                line.memories()))
                        .toList(),
                brief.missing());
    }

    @PostMapping("/memories")
    @ResponseStatus(HttpStatus.CREATED)
    MemoryView retain(@RequestBody MemoryRequest request) {
        return MemoryView.of(curation.retain(request, Author.of(request.by())));
    }

    @PostMapping("/memories/recall")
    MemoryList recall(@RequestBody RecallRequest request) {
        return new MemoryList(recall
                .recall(
                        request.customer() == null ? null : known(request.customer()),
                        request.wanted(),
                        Excerpt.of(requireNonNullElse(request.query(), ""), 1000),
                        request.retired(),
                        requireNonNullElse(request.limit(), 50))
                .stream()
                .map(MemoryView::of)
                .toList());
    }

    @GetMapping("/memories/{id}")
    MemoryView get(@PathVariable String id) {
        return MemoryView.of(curation.find(id));
    }

    @PostMapping("/memories/{id}/correct")
    MemoryView correct(@PathVariable String id, @RequestBody AmendmentRequest request) {
        return amend(id, Amendment.Kind.CORRECT, request);
    }

    @PostMapping("/memories/{id}/annotate")
    MemoryView annotate(@PathVariable String id, @RequestBody AmendmentRequest request) {
        return amend(id, Amendment.Kind.ANNOTATE, request);
    }

    @PostMapping("/memories/{id}/retire")
    MemoryView retire(@PathVariable String id, @RequestBody(required = false) @Nullable AmendmentRequest request) {
        return amend(id, Amendment.Kind.RETIRE, requireNonNullElse(request, AmendmentRequest.EMPTY));
    }

    @PostMapping("/memories/{id}/restore")
    MemoryView restore(@PathVariable String id, @RequestBody(required = false) @Nullable AmendmentRequest request) {
        return amend(id, Amendment.Kind.RESTORE, requireNonNullElse(request, AmendmentRequest.EMPTY));
    }

    private MemoryView amend(String id, Amendment.Kind kind, AmendmentRequest request) {
        String remark =
                kind == Amendment.Kind.ANNOTATE ? InvalidInput.requireText(request.text(), "text") : request.reason();
        Correction correction = kind == Amendment.Kind.CORRECT ? request.correction() : null;
        return MemoryView.of(curation.amend(
                id,
                new Amendment(kind, correction, remark, request.shared(), Author.of(request.by()), clock.instant())));
    }

    private Customer known(String id) {
        return Optional.of(customers.named(id))
                .filter(memories::knows)
                .orElseThrow(() -> new NotFound("There is no customer " + id + "."));
    }
}
