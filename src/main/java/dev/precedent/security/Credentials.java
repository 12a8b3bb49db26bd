package dev.precedent.security;

import dev.precedent.access.Ability;
import dev.precedent.access.AccessSettings;
import dev.precedent.access.Caller;
import dev.precedent.access.Sessions;
import dev.precedent.access.Tokens;
import dev.precedent.common.Secret;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.State;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** Reads a request's bearer token or session cookie, and sets the cookie. */
@Component
@ConditionalOnWebApplication
public final class Credentials {
    private static final String SCHEME = "Bearer ";

    private final Secret own;
    private final Tokens tokens;
    private final Sessions sessions;
    private final AccessSettings settings;

    /** Cookies ignore the port, so two hubs on one machine need different names. */
    private final String cookie;

    Credentials(
            ApiSettings api,
            DataFolder folder,
            Tokens tokens,
            Sessions sessions,
            AccessSettings settings,
            State state) {
        this.own = api.token().isSet() ? api.token() : folder.token();
        this.tokens = tokens;
        this.sessions = sessions;
        this.settings = settings;
        this.cookie = "precedent-" + state.ledgerId();
    }

    static boolean hasBearer(HttpServletRequest request) {
        String header = request.getHeader("Authorization");
        return header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
    }

    Optional<Caller> ofBearer(HttpServletRequest request) {
        String secret = hasBearer(request)
                ? request.getHeader("Authorization").substring(SCHEME.length()).strip()
                : "";
        return own.matches(secret)
                ? Optional.of(Caller.OWNER)
                : tokens.find(secret).map(Tokens.Token::caller);
    }

    Optional<Caller> ofCookie(HttpServletRequest request) {
        return key(request).flatMap(sessions::find);
    }

    /** The key of a new session with the token's rights, if it is one. */
    public Optional<String> exchange(String secret) {
        if (own.matches(secret)) {
            return Optional.of(sessions.open(Caller.OWNER, null, "the hub's own token"));
        }
        return tokens.find(secret).map(token -> {
            token.caller().require(Ability.READ);
            return sessions.open(token.caller(), token.id(), "a token");
        });
    }

    public void signIn(String key, HttpServletRequest request, HttpServletResponse response) {
        key(request).ifPresent(sessions::close);
        set(key, settings.session(), response);
    }

    public void signOut(HttpServletRequest request, HttpServletResponse response) {
        key(request).ifPresent(sessions::close);
        set("", Duration.ZERO, response);
    }

    private Optional<String> key(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, cookie)).map(Cookie::getValue);
    }

    private void set(String value, Duration age, HttpServletResponse response) {
        response.addHeader(
                "Set-Cookie",
                ResponseCookie.from(cookie, value)
                        .path("/")
                        .maxAge(age)
                        .httpOnly(true)
                        .secure(settings.isHttps())
                        .sameSite("Lax")
                        .build()
                        .toString());
    }
}
