package dev.precedent.console;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.api.WritingController;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.Plural;
import dev.precedent.common.Times;
import dev.precedent.status.HelpdeskState;
import dev.precedent.status.Monitor;
import dev.precedent.status.Trends;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@ConditionalOnWebApplication
public class OverviewPages {
    private static final int DAYS = 30;
    private static final int WEEKS = 26;

    /** @param synced the time up to which Jira's changes have been read */
    public record Overview(
            Monitor.Status status,
            long open,
            long proposed,
            @Nullable Instant synced,
            boolean weekly,
            List<Chart> charts) {
        public boolean hasAlarm() {
            return status.problems().stream().anyMatch(problem -> problem.startsWith("ALARM"));
        }
    }

    private record Span(LocalDate since, int bars, int daysEach) {
        Chart chart(
                String title,
                List<Trends.Count> counts,
                List<String> kinds,
                List<String> series,
                BiFunction<Long, Long, String> headline,
                String empty) {
            List<Chart.Bar> all = IntStream.range(0, bars)
                    .mapToObj(bar -> since.plusDays((long) bar * daysEach))
                    .map(from -> new Chart.Bar(
                            Times.day(from),
                            kinds.stream()
                                    .map(kind -> counts.stream()
                                            .filter(count -> count.kind().equals(kind)
                                                    && !count.day().isBefore(from)
                                                    && count.day().isBefore(from.plusDays(daysEach)))
                                            .mapToLong(Trends.Count::count)
                                            .sum())
                                    .toList()))
                    .toList();
            return new Chart(
                    title,
                    headline.apply(
                            all.stream().mapToLong(bar -> bar.values().get(0)).sum(),
                            all.stream().mapToLong(Chart.Bar::total).sum()),
                    empty,
                    series,
                    all,
                    4);
        }
    }

    private final Pages pages;
    private final Monitor monitor;
    private final Trends trends;
    private final CallbackStore callbacks;
    private final HelpdeskState helpdesk;
    private final WritingController writing;
    private final Clock clock;

    OverviewPages(
            Pages pages,
            Monitor monitor,
            Trends trends,
            CallbackStore callbacks,
            HelpdeskState helpdesk,
            WritingController writing,
            Clock clock) {
        this.pages = pages;
        this.monitor = monitor;
        this.trends = trends;
        this.callbacks = callbacks;
        this.helpdesk = helpdesk;
        this.writing = writing;
        this.clock = clock;
    }

    @GetMapping("/")
    @Needs(Ability.READ)
    ResponseEntity<String> overview(@RequestParam(defaultValue = "false") boolean weekly) {
        LocalDate tomorrow =
                LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).plusDays(1);
        Span span =
                weekly ? new Span(tomorrow.minusWeeks(WEEKS), WEEKS, 7) : new Span(tomorrow.minusDays(DAYS), DAYS, 1);
        List<Chart> charts = List.of(
                span.chart(
                        "Notes",
                        trends.notes(span.since()),
                        List.of("written", "withheld"),
                        List.of("Written", "Withheld: nothing fitted"),
                        (written, all) -> Show.number(written) + " of " + Plural.of(all, "new ticket") + " got a note",
                        "No new ticket has arrived in this time. History gets no notes."),
                span.chart(
                        "Advice that worked",
                        trends.outcomes(span.since()),
                        List.of("SUCCESS", "PARTIAL", "FAILURE"),
                        List.of("Worked", "Helped in part", "Failed"),
                        (worked, all) ->
                                Show.number(worked) + " of " + Plural.of(all, "action") + " after a note worked",
                        "No outcome yet on a ticket with a note. Agents record one under Resolve, or with /precedent worked."),
                span.chart(
                        "Callbacks completed",
                        trends.calls(span.since()),
                        List.of("FIXED", "UNKNOWN", "STILL_BROKEN", "NOT_REACHED"),
                        List.of("Fixed", "No word", "Still broken", "Not reached"),
                        (fixed, all) -> Show.number(all) + " completed, " + Show.number(fixed) + " confirmed fixed",
                        "No callback has been completed in this time."),
                span.chart(
                        "Tokens spent",
                        trends.tokens(span.since()),
                        List.of("tokens"),
                        List.of("Tokens"),
                        (tokens, all) -> Plural.of(tokens, "token"),
                        "No language model was asked in this time. Notes hold the evidence without one."));
        return pages.show(
                "overview",
                new Overview(
                        monitor.status(),
                        callbacks.count(Callback.Stage.OPEN),
                        callbacks.count(Callback.Stage.PROPOSED),
                        helpdesk.synced().orElse(null),
                        weekly,
                        charts));
    }

    @PostMapping("/pause")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> pause(@RequestParam boolean paused) {
        return pages.act("/", () -> {
            if (paused) {
                writing.pause();
                return "Writing is paused. Precedent goes on reading, and notes and tasks wait.";
            }
            writing.resume();
            return "Writing has resumed.";
        });
    }

    @PostMapping("/alarm")
    @Needs(Ability.ADMINISTER)
    ResponseEntity<String> clearAlarm() {
        writing.clearAlarm();
        return pages.go("/", "The alarm is cleared.");
    }
}
