package dev.precedent.jira;

import static dev.precedent.jira.JiraHttp.api;

import dev.precedent.advice.Note;
import dev.precedent.common.Json;
import dev.precedent.jiraformat.JiraComments;
import dev.precedent.jiraformat.WikiMarkup;
import dev.precedent.jiraformat.WikiText;
import dev.precedent.mailbox.OutOfScope;
import dev.precedent.mailbox.Refused;
import dev.precedent.ticket.Ticket;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The step of routes/jira-notes.yaml. A note is internal or it is not written, and there is one on each ticket. */
@Component
public final class JiraNotes {
    static final String NEEDS_RESTRICTION = "the project is no service desk, so every reader would see notes. "
            + "Set PRECEDENT_JIRA_NOTES_ROLE or PRECEDENT_JIRA_NOTES_GROUP, or else PRECEDENT_JIRA_NOTES_UNRESTRICTED=true";

    static final String NEEDS_AGENT =
            "the hub's account is no agent there, so Jira could make its notes public; add it to the Service Desk Team role";

    /** Comments are read without lag, so a lost write needs only time to finish. */
    private static final Duration SETTLE = Duration.ofSeconds(10);

    private final JiraSettings settings;
    private final JiraHttp http;
    private final JiraSite site;
    private final JiraIssues issues;
    private final Attempts attempts;
    private final WriteGate gate;
    private final JiraScope scope;

    JiraNotes(
            JiraSettings settings,
            JiraHttp http,
            JiraSite site,
            JiraIssues issues,
            Attempts attempts,
            WriteGate gate,
            JiraScope scope) {
        this.settings = settings;
        this.http = http;
        this.site = site;
        this.issues = issues;
        this.attempts = attempts;
        this.gate = gate;
        this.scope = scope;
    }

    public void write(Note note) {
        String marker = "note." + note.ticket();
        // An earlier attempt may be standing in public, and must be checked whatever else is on hold.
        boolean unsettled = attempts.unsettled(marker).isPresent();
        if (!unsettled && note.lines().isEmpty()) {
            gate.awaitUnpaused();
        } else if (!unsettled) {
            gate.awaitOpen(WriteGate.Kind.NOTES);
        }
        Optional<JsonNode> issue = http.find(api("issue/%s?fields=updated,status", note.ticket()));
        if (issue.isEmpty()) {
            site.verify();
            attempts.settle(marker);
            return;
        }
        // The ticket may have moved to another kind of project since the note was drafted.
        String key = Json.text(issue.get().path("key"));
        boolean serviceDesk = site.project(Ticket.projectOf(key))
                .filter(JiraSite.Project::serviceDesk)
                .isPresent();
        List<JsonNode> ours = issues.comments(key).stream().filter(this::isOurs).toList();
        // A move can take a note out of the service desk that kept it internal. That is no fault of Jira's.
        boolean stranded = !settings.isSupport(Ticket.projectOf(key))
                || (!unsettled && !serviceDesk && ours.stream().anyMatch(comment -> !isInternal(comment, false)));
        if (note.lines().isEmpty() || (stranded && !ours.isEmpty())) {
            ours.forEach(comment -> delete(key, id(comment)));
        } else if (!ours.isEmpty()) {
            ours.stream().skip(1).forEach(extra -> delete(key, id(extra)));
            put(key, note, serviceDesk, ours.stream().findFirst(), marker);
        } else if (attempts.unsettled(marker).map(Attempts.Attempt::key).isPresent()) {
            attempts.settle(marker);
            throw new Refused(
                    "Jira took the note on " + key
                            + ", but does not show it to the hub; it was deleted, or the account lacks the notes' role or group.");
        } else {
            attempts.awaitEarlier(marker, Collections.min(List.of(SETTLE, settings.searchLag())));
            attempts.settle(marker);
            // After a pause or an outage, the ticket may be past needing advice.
            boolean closed = Json.text(issue.get().at("/fields/status/statusCategory/key"))
                    .equals("done");
            if (note.editOnly() || closed || stranded || !scope.isLive(issue.get())) {
                throw new OutOfScope("the ticket is closed, old, or not covered by live mode");
            }
            put(key, note, serviceDesk, Optional.empty(), marker);
        }
        attempts.settle(marker);
    }

    private void put(String key, Note note, boolean serviceDesk, Optional<JsonNode> existing, String marker) {
        String body = WikiMarkup.of(note.lines(), site.facts().browseUrl());
        if (existing.isPresent()) {
            requireInternal(key, existing.get(), serviceDesk, marker);
            if (WikiText.plain(Json.text(existing.get().path("body"))).equals(WikiText.plain(body))) {
                return;
            }
        }
        if (!serviceDesk && visibility().isEmpty() && !settings.notes().unrestricted()) {
            throw new Refused("The note on " + key + " was not written: " + NEEDS_RESTRICTION + ".");
        }
        if (serviceDesk && isNoAgent(Ticket.projectOf(key))) {
            throw new Refused("The note on " + key + " was not written: " + NEEDS_AGENT + ".");
        }
        gate.admit(WriteGate.Kind.NOTES);
        String id = attempts.make(
                marker,
                () -> existing.map(comment -> edit(key, id(comment), body, serviceDesk))
                        .orElseGet(() -> add(key, body, serviceDesk)));
        requireInternal(key, http.get(api("issue/%s/comment/%s?expand=properties", key, id)), serviceDesk, marker);
    }

    /** Reading a note back comes after Jira has mailed it, so what can be known beforehand is asked first. */
    private boolean isNoAgent(String project) {
        try {
            return !site.lacking(project, List.of(JiraSite.AGENT)).isEmpty();
        } catch (JiraError cannotSay) {
            return false;
        }
    }

    private String add(String key, String body, boolean serviceDesk) {
        if (serviceDesk) {
            try {
                return id(http.write(
                        "POST",
                        api("/rest/servicedeskapi/request/%s/comment", key),
                        Json.object().put("body", body).put("public", false)));
            } catch (JiraError e) {
                // 404 is how this API says that the issue is not a customer request.
                if (e.status() != 404) {
                    throw e;
                }
            }
        }
        return id(http.write("POST", api("issue/%s/comment", key), comment(body, serviceDesk)));
    }

    /** An edit states the restriction again, or Jira may drop it. */
    private String edit(String key, String id, String body, boolean serviceDesk) {
        http.write("PUT", api("issue/%s/comment/%s", key, id), comment(body, serviceDesk));
        return id;
    }

    private ObjectNode comment(String body, boolean serviceDesk) {
        ObjectNode comment = Json.object().put("body", body);
        if (serviceDesk) {
            comment.putArray("properties")
                    .addObject()
                    .put("key", JiraComments.INTERNAL_PROPERTY)
                    .putObject("value")
                    .put("internal", true);
        } else {
            visibility().ifPresent(visibility -> comment.set("visibility", visibility));
        }
        return comment;
    }

    private Optional<ObjectNode> visibility() {
        JiraSettings.NoteSettings notes = settings.notes();
        return Optional.of(
                        notes.role().isEmpty()
                                ? Json.object().put("type", "group").put("value", notes.group())
                                : Json.object().put("type", "role").put("value", notes.role()))
                .filter(visibility -> !Json.text(visibility.path("value")).isEmpty());
    }

    private boolean isInternal(JsonNode comment, boolean serviceDesk) {
        return serviceDesk
                ? !JiraComments.isPublic(comment).orElse(true)
                : JiraComments.isRestricted(comment)
                        || (visibility().isEmpty() && settings.notes().unrestricted());
    }

    private void requireInternal(String key, JsonNode comment, boolean serviceDesk, String marker) {
        if (!isInternal(comment, serviceDesk)) {
            String cause = "Jira made the note on " + key + " public; "
                    + (serviceDesk
                            ? "the hub's account must be an agent of that project. "
                            : "check the notes' role or group. ");
            gate.raiseAlarm(WriteGate.Kind.NOTES, cause + "The note could not be deleted yet: delete it by hand.");
            try {
                delete(key, id(comment));
            } catch (JiraError e) {
                if (!e.mayHaveWorked()) {
                    // Without the right to delete, at least take the text away.
                    edit(key, id(comment), "(removed)", serviceDesk);
                    gate.raiseAlarm(
                            WriteGate.Kind.NOTES,
                            cause + "Its text was removed, but the hub may not delete it: delete it by hand.");
                    attempts.settle(marker);
                    throw new Refused(
                            "The note on " + key + " came out public. Its text was removed, but: " + e.getMessage());
                }
                throw e;
            }
            gate.raiseAlarm(
                    WriteGate.Kind.NOTES, cause + "The note was deleted, but Jira may have mailed it to the customer.");
            attempts.settle(marker);
            throw new Refused("The note on " + key + " came out public, and was deleted.");
        }
    }

    private void delete(String key, String id) {
        http.write("DELETE", api("issue/%s/comment/%s", key, id), null);
    }

    private boolean isOurs(JsonNode comment) {
        return site.isSelf(comment.path("author")) && Note.isNote(Json.text(comment.path("body")));
    }

    private static String id(JsonNode comment) {
        String id = Json.text(comment.path("id"));
        if (id.isEmpty()) {
            throw new JiraError(JiraError.NO_REPLY, "Jira's reply names no comment");
        }
        return id;
    }
}
