package dev.precedent.security;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.web.util.HtmlUtils;

/** For requests that are turned away before they reach a controller: a page for a browser, and else RFC 9457. */
public final class Refusals {
    private static final String PAGE = """
    <!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Precedent</title><link rel="stylesheet" href="/static/console.css"><link rel="icon" href="/static/icon.svg">
    <body class="alone"><main><div class="card"><h1>That did not work</h1><p role="alert">%s</p><a href="/">Go to the overview</a></div></main>""";

    private Refusals() {}

    static boolean isFromBrowser(HttpServletRequest request) {
        return !SecurityConfig.isForPrograms(request)
                && requireNonNullElse(request.getHeader("Accept"), "").contains("text/html");
    }

    public static void send(HttpServletRequest request, HttpServletResponse response, HttpStatus status, String detail)
            throws IOException {
        response.setStatus(status.value());
        if (isFromBrowser(request)) {
            response.setContentType("text/html; charset=UTF-8");
            response.getWriter().write(PAGE.replace("%s", HtmlUtils.htmlEscape(detail)));
        } else {
            response.setContentType("application/problem+json");
            Json.REQUESTS.writeValue(
                    response.getOutputStream(),
                    Json.object()
                            .put("title", status.getReasonPhrase())
                            .put("status", status.value())
                            .put("detail", detail));
        }
    }

    static void unknown(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setHeader("WWW-Authenticate", "Bearer");
        send(
                request,
                response,
                HttpStatus.UNAUTHORIZED,
                "Send the header \"Authorization: Bearer TOKEN\". The token is PRECEDENT_API_TOKEN, or else the file api-token in the data folder, or a named one that has not been revoked.");
    }
}
