package dev.precedent.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.amendment.Amendment;
import dev.precedent.amendment.Correction;
import dev.precedent.brief.Brief;
import dev.precedent.brief.Briefs;
import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.customer.Account;
import dev.precedent.customer.Customer;
import dev.precedent.experience.Outcome;
import dev.precedent.intake.Curation;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.MemoryRequest;
import dev.precedent.security.Callers;
import java.time.Clock;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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
public class MemoryController {
    private static final int MOST = 200;

    public record MemoryQuery(
            @Nullable String customer,
            @Nullable List<Memory.Type> types,
            Memory.@Nullable Type type,
            @Nullable String query,
            @Nullable Integer limit,
            boolean retired) {
        public MemoryQuery {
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

    public record AmendmentRequest(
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

        public AmendmentRequest {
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

    public record MemoryList(List<MemoryView> memories) {}

    public record LineView(String text, List<String> sources, List<String> memories) {}

    public record BriefView(String customer, String name, List<LineView> lines, List<String> missing) {}

    private final Curation curation;
    private final MemoryRecall recall;
    private final Briefs briefs;
    private final Clock clock;
    private final Reach reach;
    private final CustomerFacing facing;

    MemoryController(
            Curation curation, MemoryRecall recall, Briefs briefs, Clock clock, Reach reach, CustomerFacing facing) {
        this.curation = curation;
        this.recall = recall;
        this.briefs = briefs;
        this.clock = clock;
        this.reach = reach;
        this.facing = facing;
    }

    @PutMapping("/customers/{id}")
    @Needs(value = Ability.WORK, audit = "Set a customer's account")
    public Account customer(@PathVariable String id, @RequestBody Account account) {
        curation.setAccount(InvalidInput.requireName(id, "the customer's id"), account);
        return account;
    }

    @GetMapping("/customers/{id}/brief")
    @Needs(Ability.READ_OWN)
    public BriefView brief(@PathVariable String id) {
        Customer customer = reach.known(id);
        if (Callers.current().isBound()) {
            return facing.brief(customer);
        }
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
    @Needs(value = Ability.WORK_OWN, audit = "Retained a memory")
    public MemoryView retain(@RequestBody MemoryRequest request) {
        String by = Callers.current().signing(request.by());
        return Callers.current().isBound()
                ? MemoryView.forCustomer(curation.retain(
                        CustomerFacing.retainable(
                                request, reach.customer(request.customer()).orElseThrow()),
                        by))
                : MemoryView.of(curation.retain(request, by));
    }

    @PostMapping("/memories/recall")
    @Needs(Ability.READ_OWN)
    public MemoryList recall(@RequestBody MemoryQuery request) {
        Customer customer = request.customer() == null ? reach.own().orElse(null) : reach.known(request.customer());
        String query = Excerpt.of(requireNonNullElse(request.query(), ""), 1000);
        int limit = requireNonNullElse(request.limit(), 50);
        return new MemoryList(
                Callers.current().isBound()
                        ? facing.memories(requireNonNull(customer), request.wanted(), query, limit)
                        : recall.recall(customer, request.wanted(), query, request.retired(), limit).stream()
                                .map(MemoryView::of)
                                .toList());
    }

    @GetMapping("/memories/{id}")
    @Needs(Ability.READ)
    public MemoryView get(@PathVariable String id) {
        return MemoryView.of(curation.find(id));
    }

    @PostMapping("/memories/{id}/correct")
    @Needs(value = Ability.WORK, audit = "Corrected a memory")
    public MemoryView correct(@PathVariable String id, @RequestBody AmendmentRequest request) {
        return amend(id, Amendment.Kind.CORRECT, request);
    }

    @PostMapping("/memories/{id}/annotate")
    @Needs(value = Ability.WORK, audit = "Annotated a memory")
    public MemoryView annotate(@PathVariable String id, @RequestBody AmendmentRequest request) {
        return amend(id, Amendment.Kind.ANNOTATE, request);
    }

    @PostMapping("/memories/{id}/retire")
    @Needs(value = Ability.WORK, audit = "Retired a memory")
    public MemoryView retire(
            @PathVariable String id, @RequestBody(required = false) @Nullable AmendmentRequest request) {
        return amend(id, Amendment.Kind.RETIRE, requireNonNullElse(request, AmendmentRequest.EMPTY));
    }

    @PostMapping("/memories/{id}/restore")
    @Needs(value = Ability.WORK, audit = "Restored a memory")
    public MemoryView restore(
            @PathVariable String id, @RequestBody(required = false) @Nullable AmendmentRequest request) {
        return amend(id, Amendment.Kind.RESTORE, requireNonNullElse(request, AmendmentRequest.EMPTY));
    }

    private MemoryView amend(String id, Amendment.Kind kind, AmendmentRequest request) {
        String remark =
                kind == Amendment.Kind.ANNOTATE ? InvalidInput.requireText(request.text(), "text") : request.reason();
        Correction correction = kind == Amendment.Kind.CORRECT ? request.correction() : null;
        return MemoryView.of(curation.amend(
                id,
                new Amendment(
                        kind,
                        correction,
                        remark,
                        request.shared(),
                        Callers.current().signing(request.by()),
                        clock.instant())));
    }
}
