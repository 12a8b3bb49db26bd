package dev.precedent.demo;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.precedent.advice.Recommendation;
import dev.precedent.advice.Recommendations;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.common.Plural;
import dev.precedent.common.Times;
import dev.precedent.common.Unavailable;
import dev.precedent.customer.Accounts;
import dev.precedent.fix.TicketAnswers;
import dev.precedent.hub.Hub;
import dev.precedent.intake.Intake;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.jira.FirstLoad;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.mode.Watch;
import dev.precedent.model.ModelJobs;
import dev.precedent.reading.Quote;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.search.IndexBacklog;
import dev.precedent.search.SearchText;
import dev.precedent.simulator.Printout;
import dev.precedent.simulator.Site;
import dev.precedent.status.Monitor;
import dev.precedent.terminal.Page;
import dev.precedent.terminal.Progress;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import me.tongfei.progressbar.ProgressBar;
import tools.jackson.databind.JsonNode;

/** Plays a script, and prints what the simulated Jira then holds. The hub learns of tickets only by polling Jira. */
public final class Story {
    private static final int TASKS_IN_FULL = 2;
    private static final int ANSWERS_IN_FULL = 3;
    /** How long a problem may stand, with nothing moving, before the demo gives up. */
    private static final Duration STUCK = Duration.ofSeconds(30);

    private final Script script;
    private final Site site;
    private final Hub hub;
    private final Tickets tickets;
    private final Page page = new Page(System.out);

    public Story(Script script, Site site, Hub hub) {
        this.script = script;
        this.site = site;
        this.hub = hub;
        this.tickets = hub.get(Tickets.class);
    }

    public void play() {
        history();
        arrivals();
        outcomes();
        release();
        Monitor.Status status = hub.get(Monitor.class).status();
        status.problems().forEach(problem -> page.paragraph("Warning: " + problem));
        if (status.failed() > 0) {
            throw new Unavailable(Plural.of(status.failed(), "message") + " failed");
        }
    }

    private void history() {
        page.heading("1. Precedent reads the desk's history");
        page.paragraph("The simulated Jira holds " + script.about() + ".");
        script.accounts().forEach(hub.get(Accounts.class)::put);
        IndexBacklog backlog = hub.get(IndexBacklog.class);
        int total = site.issues().size();
        try (ProgressBar bar = Progress.ofTickets("Reading and indexing", total)) {
            await(() -> {
                bar.stepTo(Math.max(bar.getCurrent(), tickets.count() - backlog.size()));
                return hub.get(FirstLoad.class).isDone();
            });
            bar.stepTo(total);
        }
        page.paragraph("It remembers " + Plural.of(tickets.count(), "ticket")
                + ", and wrote nothing to Jira while reading them.");
    }

    private void arrivals() {
        List<Script.HeldBack> requests = script.arrivals().stream()
                .filter(held -> script.support().contains(Ticket.projectOf(held.key())))
                .toList();
        page.heading(requests.size() == 1 ? "2. A customer reports a problem" : "2. The held-back tickets arrive");
        script.arrivals().stream()
                .map(Script.HeldBack::created)
                .min(Comparator.naturalOrder())
                .ifPresent(hub.get(Watch.class)::backdate);
        script.arrivals().forEach(held -> held.file(site));
        awaitSynced();
        int noted = 0;
        for (Script.HeldBack held : requests) {
            JsonNode fields = site.issue(held.key()).path("fields");
            JsonNode note = fields.at("/comment/comments/0");
            if (requests.size() == 1 || note.isObject()) {
                Ticket ticket =
                        tickets.find(held.key()).map(StoredTicket::ticket).orElse(null);
                Party customer = ticket == null ? null : ticket.customer();
                page.paragraph(held.key() + (customer == null ? "" : ", from " + customer.name()) + ": "
                        + Json.text(fields.path("summary")));
                page.indented(ticket == null ? "" : Excerpt.of(Prose.of(ticket.description()), 200));
            }
            if (note.isObject()) {
                noted++;
                page.boxed(
                        note.path("jsdPublic").booleanValue() ? "PUBLIC comment in Jira" : "Internal comment in Jira",
                        Printout.shown(note.path("body")));
            }
        }
        if (noted < requests.size()) {
            page.paragraph("%d of %s got a note. Where nothing fits, Precedent stays silent."
                    .formatted(noted, Plural.of(requests.size(), "new support ticket")));
        }
    }

    private void outcomes() {
        page.heading("3. The outcome is recorded");
        OutcomeRequest outcome = script.outcome();
        if (outcome != null) {
            hub.get(Intake.class).accept(outcome);
        }
        script.arrivals().forEach(held -> held.finish(site));
        awaitSynced();
        if (outcome != null) {
            page.paragraph(
                    "The agent follows the note, and records on %s that it worked (\"%s\"). The next agent to ask is told:"
                            .formatted(outcome.ticket(), outcome.verification()));
            Ticket ticket = tickets.find(outcome.ticket()).orElseThrow().ticket();
            hub
                    .get(Recommendations.class)
                    .from(SearchText.of(ticket), null, null, null)
                    .parts()
                    .getOrDefault(Recommendation.Part.EXPERIENCE, List.of())
                    .stream()
                    .limit(1)
                    .forEach(claim -> page.indented(claim.text()));
            return;
        }
        Map<String, TicketAnswers.Answer> learned = new LinkedHashMap<>();
        script.arrivals().stream()
                .flatMap(held -> tickets.find(held.key()).stream())
                .filter(stored -> script.support().contains(stored.ticket().project()))
                .forEach(stored -> hub.get(TicketAnswers.class)
                        .of(stored.id())
                        .ifPresent(answer -> learned.put(stored.key(), answer)));
        page.paragraph(
                "The held-back tickets get their real comments and resolutions. From those Precedent learns %s, %d of them confirmed."
                        .formatted(
                                Plural.of(learned.size(), "answer"),
                                learned.values().stream()
                                        .filter(TicketAnswers.Answer::confirmed)
                                        .count()));
        learned.entrySet().stream()
                .limit(ANSWERS_IN_FULL)
                .forEach(answer -> page.boxed(
                        "The answer on " + answer.getKey(),
                        Quote.within(600, answer.getValue().quote())));
    }

    private void release() {
        ReleaseRequest release = script.release();
        if (release == null) {
            page.heading("4. No release to play");
            page.paragraph("No ticket in this history was closed as fixed in a numbered version.");
            return;
        }
        page.heading("4. " + (Character.isDigit(release.version().charAt(0)) ? "Release " : "") + release.version()
                + " ships");
        hub.get(Intake.class).accept(release);
        await(() -> true);
        List<JsonNode> tasks = site.issues().stream()
                .filter(IssueParser::isOwnTask)
                .map(JsonNode.class::cast)
                .toList();
        page.paragraph("It fixes %s. Jira now holds %s, in priority order:"
                .formatted(
                        Plural.of(requireNonNull(release.fixedIssues()).size(), "issue"),
                        Plural.of(tasks.size(), "callback task")));
        List<Callback> callbacks = hub.get(CallbackStore.class).all();
        for (JsonNode task : tasks) {
            String key = Json.text(task.path("key"));
            String links = task.at("/fields/issuelinks")
                    .valueStream()
                    .map(link -> Json.text(link.at("/outwardIssue/key")))
                    .collect(joining(", "));
            double priority = callbacks.stream()
                    .filter(callback -> key.equals(callback.progress().task()))
                    .mapToDouble(callback -> callback.priority().score())
                    .sum();
            page.indented(String.format(
                    Locale.ROOT,
                    "%s  %s (priority %,.0f; linked to %s)",
                    key,
                    Json.text(task.at("/fields/summary")),
                    priority,
                    links));
        }
        tasks.stream()
                .limit(TASKS_IN_FULL)
                .forEach(task -> page.boxed(
                        "Task " + Json.text(task.path("key")) + " in Jira",
                        Printout.shown(task.at("/fields/description"))));
        long proposed = callbacks.stream()
                .filter(callback -> callback.stage() == Callback.Stage.PROPOSED)
                .count();
        if (proposed > 0) {
            page.paragraph(
                    "Proposed, and waiting for a person's approval: %s whose ticket only reads like a fixed issue."
                            .formatted(Plural.of(proposed, "more customer")));
        }
    }

    private void awaitSynced() {
        Map<String, Instant> edited = script.arrivals().stream()
                .map(held -> site.issue(held.key()))
                .filter(issue -> !IssueParser.isOwnTask(issue))
                .collect(Collectors.toMap(
                        issue -> Json.text(issue.path("key")),
                        issue -> Times.parse(Json.text(issue.at("/fields/updated")))));
        await(() -> {
            edited.entrySet()
                    .removeIf(edit -> tickets.find(edit.getKey())
                            .filter(stored -> !stored.ticket().updated().isBefore(edit.getValue()))
                            .isPresent());
            return edited.isEmpty();
        });
    }

    /** Waits for the condition, and then until nothing is pending. */
    private void await(BooleanSupplier condition) {
        Monitor.Status last = null;
        Instant moved = Instant.now();
        while (true) {
            boolean met = condition.getAsBoolean();
            Monitor.Status status = hub.get(Monitor.class).status();
            // A note waits a little for the language model; the story waits no longer than that.
            if (met && status.pending() == hub.get(ModelJobs.class).waiting()) {
                return;
            }
            if (last == null || status.tickets() != last.tickets() || status.pending() != last.pending()) {
                last = status;
                moved = Instant.now();
            } else if (!status.problems().isEmpty() && Instant.now().isAfter(moved.plus(STUCK))) {
                throw new Unavailable("the demo cannot go on: " + String.join(" ", status.problems()));
            }
            Progress.pause();
        }
    }
}
