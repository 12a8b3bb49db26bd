package dev.precedent.security;

import dev.precedent.access.Caller;
import dev.precedent.common.Json;
import dev.precedent.common.Plural;
import dev.precedent.common.Unavailable;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.web.filter.OncePerRequestFilter;

/** Recognises the caller, and turns away a request that is too large or one too many. */
final class Doorkeeper extends OncePerRequestFilter {
    /** Health checks, style sheets and Jira's bursts must not be held up, and cost little or prove their sender. */
    private static final Pattern UNLIMITED = Pattern.compile("/(?:actuator/health|static|webhooks)(?:/[\\w.-]*)*");

    private final Function<HttpServletRequest, Optional<Caller>> recognise;
    private final RateLimits limits;

    Doorkeeper(Function<HttpServletRequest, Optional<Caller>> recognise, RateLimits limits) {
        this.recognise = recognise;
        this.limits = limits;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Optional<Caller> caller;
        try {
            caller = recognise.apply(request);
        } catch (Unavailable e) {
            // Not 401: a client would take its token for dead. The cause names servers, and nobody is known to be
            // asking.
            Refusals.send(
                    request,
                    response,
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "The ledger cannot be reached; try again shortly.");
            return;
        }
        Optional<Duration> wait = UNLIMITED.matcher(request.getRequestURI()).matches()
                ? Optional.empty()
                : limits.exceeded(caller, request.getRemoteAddr());
        if (wait.isPresent()) {
            long seconds = wait.get().toSeconds() + 1;
            response.setHeader("Retry-After", Long.toString(seconds));
            Refusals.send(
                    request,
                    response,
                    HttpStatus.TOO_MANY_REQUESTS,
                    "Too many requests; try again in " + Plural.of(seconds, "second") + ".");
        } else if (request.getContentLengthLong() > Json.MAX_REQUEST_BYTES) {
            // A body of unknown length is cut off by whatever reads it.
            Refusals.send(
                    request,
                    response,
                    HttpStatus.CONTENT_TOO_LARGE,
                    "The body is too large: it may be at most " + (Json.MAX_REQUEST_BYTES >> 20) + " MB.");
        } else {
            caller.ifPresent(Callers::set);
            chain.doFilter(request, response);
        }
    }
}
