package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.access.Ability;
import dev.precedent.access.Audit;
import dev.precedent.access.Caller;
import dev.precedent.access.Needs;
import dev.precedent.access.Rank;
import dev.precedent.access.Tokens;
import dev.precedent.common.InvalidInput;
import dev.precedent.security.Callers;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
public class AccessController {
    private static final int PAGE = 100;

    public record TokenRequest(
            String name, Rank role, @Nullable String customer) {
        public TokenRequest {
            name = InvalidInput.requireName(name, "name");
            if (role == null) {
                throw new InvalidInput("role is required: viewer, agent or admin");
            }
        }
    }

    public record TokenList(List<Tokens.Token> tokens) {}

    public record AuditList(List<Audit.Entry> entries) {}

    private final Tokens tokens;
    private final Audit audit;
    private final Reach reach;

    AccessController(Tokens tokens, Audit audit, Reach reach) {
        this.tokens = tokens;
        this.audit = audit;
        this.reach = reach;
    }

    @GetMapping("/tokens")
    @Needs(Ability.ADMINISTER)
    public TokenList tokens() {
        return new TokenList(tokens.all());
    }

    @PostMapping("/tokens")
    @ResponseStatus(HttpStatus.CREATED)
    @Needs(value = Ability.ADMINISTER, audit = "Created a token")
    public Tokens.Issued issue(@RequestBody TokenRequest request) {
        String customer = request.customer() == null
                ? null
                : reach.known(request.customer()).id();
        return tokens.issue(
                new Caller(request.name(), request.role(), customer),
                Callers.current().name());
    }

    @DeleteMapping("/tokens/{id}")
    @Needs(value = Ability.ADMINISTER, audit = "Revoked a token")
    public Tokens.Token revoke(@PathVariable long id) {
        return tokens.revoke(id);
    }

    @GetMapping("/audit")
    @Needs(Ability.ADMINISTER)
    public AuditList audit(@RequestParam(required = false) @Nullable Long before) {
        return new AuditList(audit.list(requireNonNullElse(before, Long.MAX_VALUE), PAGE));
    }
}
