package dev.precedent.access;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Secret;
import dev.precedent.common.Urls;
import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.access}; config/application.example.yml describes each. */
public record AccessSettings(
        @DefaultValue("") String url,
        @DefaultValue("12h") Duration session,
        @DefaultValue("600") int requestsPerMinute,
        @DefaultValue("false") boolean limitAdmins,
        @DefaultValue Oidc oidc) {
    /** Each role lists the values of the claim, or the verified e-mail addresses, that grant it. */
    public record Oidc(
            @DefaultValue("") String issuer,
            @DefaultValue("") String clientId,
            @DefaultValue("") Secret clientSecret,
            @DefaultValue("openid profile email") String scope,
            @DefaultValue("groups") String claim,
            @DefaultValue List<String> admins,
            @DefaultValue List<String> agents,
            @DefaultValue List<String> viewers) {
        public Oidc {
            // Kept as it is given, since the provider's tokens must name exactly this issuer.
            if (!Urls.base(issuer, "PRECEDENT_ACCESS_OIDC_ISSUER").isEmpty()
                    && (clientId.isBlank() || (admins.isEmpty() && agents.isEmpty() && viewers.isEmpty()))) {
                throw new InvalidInput(
                        "PRECEDENT_ACCESS_OIDC_ISSUER is set, so set _CLIENT_ID too, and say who may sign in with _ADMINS, _AGENTS or _VIEWERS");
            }
        }

        public boolean isSet() {
            return !issuer.isBlank();
        }

        /** The highest role that any of a person's groups or addresses has. */
        public Optional<Rank> roleOf(Collection<String> known) {
            return Stream.of(Rank.ADMIN, Rank.AGENT, Rank.VIEWER)
                    .filter(role -> (role == Rank.ADMIN ? admins : role == Rank.AGENT ? agents : viewers)
                            .stream().anyMatch(granted -> known.stream().anyMatch(granted::equalsIgnoreCase)))
                    .findFirst();
        }
    }

    public AccessSettings {
        url = Urls.base(url, "PRECEDENT_ACCESS_URL");
        if (!url.isEmpty() && !URI.create(url).getRawPath().isEmpty()) {
            throw new InvalidInput("PRECEDENT_ACCESS_URL must have no path; give Precedent a host name of its own");
        }
        if (requestsPerMinute < 1 || session.toSeconds() < 1) {
            throw new InvalidInput(
                    "PRECEDENT_ACCESS_REQUESTS_PER_MINUTE must be above zero, and PRECEDENT_ACCESS_SESSION a time such as 12h");
        }
    }

    public boolean isHttps() {
        return url.startsWith("https:");
    }
}
