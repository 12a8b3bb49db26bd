package dev.precedent.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.access.Ability;
import dev.precedent.access.AccessSettings;
import dev.precedent.access.Caller;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.oauth2.client.web.HttpSessionOAuth2AuthorizedClientRepository;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.session.NullAuthenticatedSessionStrategy;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

/** Nothing is open without credentials, but for health, signing in, static files, and webhooks, which are signed. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnWebApplication
class SecurityConfig {
    private static final Pattern FOR_PROGRAMS = Pattern.compile("/(?:api|mcp|webhooks|actuator)(?:/.*)?");
    private static final String POLICY =
            "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; media-src blob:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

    private final Credentials credentials;
    private final RateLimits limits;

    SecurityConfig(Credentials credentials, AccessSettings settings) {
        this.credentials = credentials;
        this.limits = new RateLimits(settings);
    }

    /** Whether its errors are JSON, and not pages. */
    static boolean isForPrograms(HttpServletRequest request) {
        return FOR_PROGRAMS.matcher(request.getRequestURI()).matches();
    }

    /** No cookie is accepted here, so there is nothing for a forged request to ride on. */
    @Bean
    @Order(1)
    SecurityFilterChain byToken(HttpSecurity http) {
        return shared(http, credentials::ofBearer)
                .securityMatcher(request -> isForPrograms(request) || Credentials.hasBearer(request))
                .csrf(AbstractHttpConfigurer::disable)
                .exceptionHandling(errors -> errors.authenticationEntryPoint(
                                (request, response, cause) -> Refusals.unknown(request, response))
                        .accessDeniedHandler((request, response, cause) -> Refusals.send(
                                request,
                                response,
                                HttpStatus.FORBIDDEN,
                                "This token is bound to a customer, and may not read that.")))
                .build();
    }

    @Bean
    @Order(2)
    SecurityFilterChain byCookie(HttpSecurity http, AccessSettings settings, SingleSignOn sso) {
        CookieCsrfTokenRepository csrfTokens = new CookieCsrfTokenRepository();
        csrfTokens.setCookieName("precedent-csrf");
        csrfTokens.setCookieCustomizer(cookie -> cookie.sameSite("Lax").secure(settings.isHttps()));
        shared(http, credentials::ofCookie)
                // Otherwise every request would count as a new sign-in, and end the token that open pages hold.
                .csrf(csrf -> csrf.csrfTokenRepository(csrfTokens)
                        .sessionAuthenticationStrategy(new NullAuthenticatedSessionStrategy()))
                .exceptionHandling(
                        errors -> errors.authenticationEntryPoint(
                                        (request, response, cause) -> toSignIn(request, response))
                                .accessDeniedHandler(
                                        (request, response, cause) -> Refusals.send(
                                                request,
                                                response,
                                                HttpStatus.FORBIDDEN,
                                                "The form has expired, or came from another site. Go back, reload the page, and try again.")));
        if (settings.oidc().isSet()) {
            http.oauth2Login(login -> login.clientRegistrationRepository(sso.registrations())
                    .authorizedClientRepository(new HttpSessionOAuth2AuthorizedClientRepository())
                    .loginPage("/sign-in")
                    .authorizationEndpoint(start -> start.baseUri(SingleSignOn.START))
                    .redirectionEndpoint(back -> back.baseUri(SingleSignOn.RETURN))
                    .successHandler(sso::succeeded)
                    .failureHandler((request, response, error) -> sso.failed(response, error)));
        }
        return http.build();
    }

    private HttpSecurity shared(HttpSecurity http, Function<HttpServletRequest, Optional<Caller>> recognise) {
        return http.addFilterBefore(new Doorkeeper(recognise, limits), CsrfFilter.class)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(session -> session.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)))
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers(
                                "/actuator/health",
                                "/actuator/health/**",
                                "/webhooks/*",
                                "/sign-in",
                                "/sign-in/*",
                                "/static/*")
                        .permitAll()
                        .requestMatchers("/actuator/**")
                        .access((who, request) -> new AuthorizationDecision(Callers.find()
                                .filter(caller -> caller.can(Ability.READ))
                                .isPresent()))
                        .anyRequest()
                        .authenticated());
    }

    private static void toSignIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (Refusals.isFromBrowser(request)) {
            String next =
                    request.getRequestURI() + (request.getQueryString() == null ? "" : "?" + request.getQueryString());
            response.sendRedirect("/sign-in"
                    + (request.getMethod().equals("GET") && !next.equals("/")
                            ? "?next=" + URLEncoder.encode(next, UTF_8)
                            : ""));
        } else {
            Refusals.unknown(request, response);
        }
    }
}
