package dev.precedent.console;

import dev.precedent.access.Ability;
import dev.precedent.access.AccessSettings;
import dev.precedent.access.Needs;
import dev.precedent.access.Open;
import dev.precedent.access.Sessions;
import dev.precedent.security.Callers;
import dev.precedent.security.Credentials;
import dev.precedent.security.SingleSignOn;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@ConditionalOnWebApplication
public class SignInPages {
    public record SignIn(
            boolean singleSignOn, String next, @Nullable String error) {}

    private final Pages pages;
    private final Sessions sessions;
    private final Credentials credentials;
    private final SingleSignOn sso;
    private final AccessSettings settings;

    SignInPages(Pages pages, Sessions sessions, Credentials credentials, SingleSignOn sso, AccessSettings settings) {
        this.pages = pages;
        this.sessions = sessions;
        this.credentials = credentials;
        this.sso = sso;
        this.settings = settings;
    }

    @GetMapping("/sign-in")
    @Open
    ResponseEntity<String> page(
            @RequestParam(defaultValue = "") String code,
            @RequestParam(defaultValue = "") String next,
            @RequestParam(defaultValue = "") String error,
            HttpServletRequest request,
            HttpServletResponse response) {
        if (code.isEmpty() || request.getMethod().equals("HEAD")) {
            return form(
                    HttpStatus.OK,
                    next,
                    error.isEmpty()
                            ? null
                            : error.equals("role")
                                    ? "Your account has no role in Precedent. Ask an admin to add you."
                                    : "Single sign-on failed. Try again; the hub's log names the cause.");
        }
        Optional<String> key = sessions.redeem(code);
        key.ifPresent(session -> credentials.signIn(session, request, response));
        return key.isPresent() || Callers.find().isPresent()
                ? Pages.go("/")
                : form(HttpStatus.UNAUTHORIZED, next, "This link has been used, or has expired.");
    }

    @PostMapping("/sign-in")
    @Open
    ResponseEntity<String> withToken(
            @RequestParam(defaultValue = "") String token,
            @RequestParam(defaultValue = "") String next,
            HttpServletRequest request,
            HttpServletResponse response) {
        Optional<String> key = credentials.exchange(token.strip());
        key.ifPresent(session -> credentials.signIn(session, request, response));
        return key.isPresent()
                ? Pages.go(Pages.own(next, "/"))
                : form(HttpStatus.UNAUTHORIZED, next, "That token is not known, or has been revoked.");
    }

    @GetMapping("/sign-in/team")
    @Open
    ResponseEntity<String> withProvider() {
        return Pages.go(sso.start());
    }

    @PostMapping("/sign-out")
    @Needs(Ability.READ)
    ResponseEntity<String> signOut(HttpServletRequest request, HttpServletResponse response) {
        credentials.signOut(request, response);
        return Pages.go("/sign-in");
    }

    private ResponseEntity<String> form(HttpStatus status, String next, @Nullable String error) {
        return pages.show(status, "signIn", new SignIn(settings.oidc().isSet(), Pages.own(next, "/"), error));
    }
}
