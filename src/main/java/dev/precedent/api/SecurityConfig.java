package dev.precedent.api;

import dev.precedent.common.Json;
import dev.precedent.common.Secret;
import dev.precedent.ledger.DataFolder;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;

/** Everything needs the bearer token, but for health, and webhooks, which are signed. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnWebApplication
class SecurityConfig {
    private static final String SCHEME = "Bearer ";

    @Bean
    SecurityFilterChain security(HttpSecurity http, ApiSettings settings, DataFolder folder) {
        Secret token = settings.token().isSet() ? settings.token() : folder.token();
        // No cookie is ever accepted, so there is nothing for a forged request to ride on.
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(session -> session.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers("/actuator/health", "/actuator/health/**", "/webhooks/*")
                        .permitAll()
                        .anyRequest()
                        .access((who, call) -> new AuthorizationDecision(carries(call.getRequest(), token))))
                .exceptionHandling(
                        errors -> errors.authenticationEntryPoint((request, response, cause) -> refuse(response)))
                .build();
    }

    private static boolean carries(HttpServletRequest request, Secret token) {
        String header = request.getHeader("Authorization");
        return header != null
                && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                && token.matches(header.substring(SCHEME.length()).strip());
    }

    private static void refuse(HttpServletResponse response) throws IOException {
        response.setStatus(HttpStatus.UNAUTHORIZED.value());
        response.setHeader("WWW-Authenticate", "Bearer");
        response.setContentType("application/problem+json");
        Json.REQUESTS.writeValue(
                response.getOutputStream(),
                Json.object()
                        .put("title", "Unauthorized")
                        .put("status", HttpStatus.UNAUTHORIZED.value())
                        .put(
                                "detail",
                                "Send the header \"Authorization: Bearer TOKEN\". The token is PRECEDENT_API_TOKEN, "
                                        + "or else the file api-token in the data folder."));
    }
}
