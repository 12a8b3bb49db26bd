package dev.precedent.security;

import dev.precedent.common.Json;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpStatus;

/** RFC 9457 problem details, for requests that are turned away before they reach a controller. */
final class Refusals {
    private Refusals() {}

    static void send(HttpServletResponse response, HttpStatus status, String detail) throws IOException {
        response.setStatus(status.value());
        response.setContentType("application/problem+json");
        Json.REQUESTS.writeValue(
                response.getOutputStream(),
                Json.object()
                        .put("title", status.getReasonPhrase())
                        .put("status", status.value())
                        .put("detail", detail));
    }

    static void unknown(HttpServletResponse response) throws IOException {
        response.setHeader("WWW-Authenticate", "Bearer");
        send(
                response,
                HttpStatus.UNAUTHORIZED,
                "Send the header \"Authorization: Bearer TOKEN\". The token is PRECEDENT_API_TOKEN, or else the file api-token in the data folder, or a named one that has not been revoked.");
    }
}
