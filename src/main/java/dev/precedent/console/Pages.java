package dev.precedent.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.common.Unavailable;
import dev.precedent.jira.JiraSettings;
import dev.precedent.mode.Mode;
import dev.precedent.security.Callers;
import dev.precedent.status.HelpdeskState;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Component;

/** Renders the templates in src/main/jte/console, which escape every value, and leads from a form to the next page. */
@Component
@ConditionalOnWebApplication
final class Pages {
    private static final String MESSAGE = "message";
    private static final Pattern OWN_PAGE = Pattern.compile("/(?![/\\\\])[\\w\\-.~%/?&=+:*#]*");

    private final TemplateEngine templates = TemplateEngine.createPrecompiled(ContentType.Html);
    private final HttpServletRequest request;
    private final Mode mode;
    private final HelpdeskState helpdesk;
    private final JiraSettings jira;
    private final boolean demo;

    Pages(
            HttpServletRequest request,
            Mode mode,
            HelpdeskState helpdesk,
            JiraSettings jira,
            @Value("${hub.demo:false}") boolean demo) {
        this.request = request;
        this.mode = mode;
        this.helpdesk = helpdesk;
        this.jira = jira;
        this.demo = demo;
    }

    ResponseEntity<String> show(String template, Object page) {
        return show(HttpStatus.OK, template, page);
    }

    ResponseEntity<String> show(HttpStatusCode status, String template, Object page) {
        CsrfToken csrf = (CsrfToken) request.getAttribute(CsrfToken.class.getName());
        View view = new View(
                Callers.find().filter(caller -> !caller.isBound()).orElse(null),
                request.getRequestURI(),
                requireNonNullElse(request.getQueryString(), ""),
                csrf == null ? "" : csrf.getToken(),
                takeMessage(),
                mode,
                helpdesk.isPaused(),
                jira.url(),
                demo);
        StringOutput html = new StringOutput();
        templates.render("console/" + template + ".jte", Map.of("view", view, "page", page), html);
        return ResponseEntity.status(status)
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .body(html.toString());
    }

    /** Makes a change, and goes back to the page that the form names, saying what came of it. */
    ResponseEntity<String> act(String home, Supplier<String> change) {
        String back = own(request.getParameter("back"), home);
        try {
            return go(back, change.get());
        } catch (InvalidInput | NotFound | Unavailable e) {
            return fail(back, String.valueOf(e.getMessage()));
        }
    }

    ResponseEntity<String> go(String path, String message) {
        request.getSession().setAttribute(MESSAGE, new View.Message(message, false));
        return go(path);
    }

    ResponseEntity<String> fail(String path, String cause) {
        request.getSession().setAttribute(MESSAGE, new View.Message(Show.sentence(cause), true));
        return go(path);
    }

    static ResponseEntity<String> go(String path) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .header("Location", path)
                .build();
    }

    /** The path if it is one of this site's, so that no link can send a person elsewhere. */
    static String own(@Nullable String path, String otherwise) {
        return path != null && OWN_PAGE.matcher(path).matches() ? path : otherwise;
    }

    /** A field that was left empty is one that was not given. */
    static @Nullable String given(@Nullable String field) {
        return field == null || field.isBlank() ? null : field.strip();
    }

    private View.@Nullable Message takeMessage() {
        HttpSession session = request.getSession(false);
        if (session == null) {
            return null;
        }
        View.Message message = (View.Message) session.getAttribute(MESSAGE);
        session.removeAttribute(MESSAGE);
        return message;
    }
}
