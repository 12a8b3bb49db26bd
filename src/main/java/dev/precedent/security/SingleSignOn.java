package dev.precedent.security;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.access.AccessSettings;
import dev.precedent.access.Caller;
import dev.precedent.access.Rank;
import dev.precedent.access.Sessions;
import dev.precedent.common.Excerpt;
import dev.precedent.common.NotFound;
import dev.precedent.common.Unavailable;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.security.core.Authentication;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrationRepository;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.core.ClientAuthenticationMethod;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** OpenID Connect. The provider is first asked when somebody signs in, so the hub starts while it is down. */
@Component
@ConditionalOnWebApplication
public final class SingleSignOn {
    static final String START = "/sign-in/start";
    static final String RETURN = "/sign-in/return";
    private static final String ID = "oidc";
    private static final Logger log = LoggerFactory.getLogger(SingleSignOn.class);

    private final AccessSettings settings;
    private final Sessions sessions;
    private final Credentials credentials;
    private final SingletonSupplier<ClientRegistration> provider = SingletonSupplier.of(this::discover);

    SingleSignOn(AccessSettings settings, Sessions sessions, Credentials credentials) {
        this.settings = settings;
        this.sessions = sessions;
        this.credentials = credentials;
    }

    /** The path at which signing in starts, once the provider has answered. */
    public String start() {
        if (!settings.oidc().isSet()) {
            throw new NotFound("Single sign-on is not set up; see PRECEDENT_ACCESS_OIDC_ISSUER.");
        }
        return START + "/" + provider.obtain().getRegistrationId();
    }

    ClientRegistrationRepository registrations() {
        return id -> id.equals(ID) ? provider.obtain() : null;
    }

    void succeeded(HttpServletRequest request, HttpServletResponse response, Authentication authentication)
            throws IOException {
        OidcUser user = (OidcUser) requireNonNull(authentication.getPrincipal());
        // Many providers let a person claim any address.
        String address = Boolean.TRUE.equals(user.getEmailVerified()) ? user.getEmail() : null;
        Object claim = user.getClaims().get(settings.oidc().claim());
        List<String> known = Stream.concat(
                        claim instanceof Collection<?> values ? values.stream() : Stream.ofNullable(claim),
                        Stream.ofNullable(address))
                .map(String::valueOf)
                .toList();
        Optional<Rank> role = settings.oidc().roleOf(known);
        if (role.isPresent()) {
            String name = address != null
                    ? address
                    : requireNonNullElse(user.getPreferredUsername(), "user") + " (" + user.getSubject() + ")";
            credentials.signIn(
                    sessions.open(new Caller(Excerpt.of(name, 200), role.get(), null), null, "single sign-on"),
                    request,
                    response);
        }
        response.sendRedirect(role.isPresent() ? "/" : "/sign-in?error=role");
    }

    void failed(HttpServletResponse response, Exception error) throws IOException {
        // The description may quote what a browser sent.
        log.warn(
                "Single sign-on failed: {}",
                error instanceof OAuth2AuthenticationException refusal
                        ? Excerpt.of(refusal.getError().getErrorCode(), 60)
                        : error.getClass().getSimpleName());
        response.sendRedirect("/sign-in?error=provider");
    }

    private ClientRegistration discover() {
        AccessSettings.Oidc oidc = settings.oidc();
        try {
            ClientRegistration.Builder client = ClientRegistrations.fromOidcIssuerLocation(
                            oidc.issuer().strip())
                    .registrationId(ID)
                    .clientId(oidc.clientId())
                    .scope(Stream.concat(
                                    Stream.of("openid"),
                                    Stream.of(oidc.scope().strip().split("[\\s,]+", -1)))
                            .filter(scope -> !scope.isEmpty())
                            .distinct()
                            .toList())
                    .redirectUri((settings.url().isEmpty() ? "{baseUrl}" : settings.url()) + RETURN);
            return (oidc.clientSecret().isSet()
                            ? client.clientSecret(oidc.clientSecret().value())
                            : client.clientAuthenticationMethod(ClientAuthenticationMethod.NONE))
                    .build();
        } catch (RuntimeException e) {
            throw new Unavailable("The sign-in provider cannot be used; check PRECEDENT_ACCESS_OIDC_ISSUER", e);
        }
    }
}
