package dev.precedent.console;

import dev.precedent.access.Ability;
import dev.precedent.access.AccessSettings;
import dev.precedent.access.Needs;
import dev.precedent.access.Rank;
import dev.precedent.access.Tokens;
import dev.precedent.api.AccessController;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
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
public class AccessPages {
    /** @param issued the one that was just made, whose secret is shown this once */
    public record Listing(Slice<Tokens.Token> tokens, Tokens.@Nullable Issued issued, boolean singleSignOn) {}

    private final Pages pages;
    private final AccessSettings settings;
    private final AccessController api;

    AccessPages(Pages pages, AccessSettings settings, AccessController api) {
        this.pages = pages;
        this.settings = settings;
        this.api = api;
    }

    @GetMapping("/access")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> list(@RequestParam(defaultValue = "1") int page) {
        return show(page, null);
    }

    @PostMapping("/access")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> issue(
            @RequestParam(defaultValue = "") String name,
            @RequestParam Rank role,
            @RequestParam(required = false) @Nullable String customer) {
        try {
            return show(1, api.issue(new AccessController.TokenRequest(name, role, Pages.given(customer))));
        } catch (InvalidInput | NotFound e) {
            return pages.fail("/access", String.valueOf(e.getMessage()));
        }
    }

    @PostMapping("/access/{id}/revoke")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> revoke(@PathVariable long id) {
        return pages.act("/access", () -> "The token " + api.revoke(id).name() + " is revoked.");
    }

    private ResponseEntity<String> show(int page, Tokens.@Nullable Issued issued) {
        return pages.show(
                "access",
                new Listing(
                        Slice.of(api.tokens().tokens(), page),
                        issued,
                        settings.oidc().isSet()));
    }
}
