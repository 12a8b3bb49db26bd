package dev.precedent.console;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.advice.Recommendation;
import dev.precedent.advice.Recommendations;
import dev.precedent.api.Reach;
import dev.precedent.api.TicketController;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Hashes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.common.Unavailable;
import dev.precedent.customer.Customer;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.intake.TicketRequest;
import dev.precedent.jiraformat.PastedProblem;
import dev.precedent.search.SearchText;
import dev.precedent.terminal.Progress;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@ConditionalOnWebApplication
public class ResolvePages {
    /** @param issue a ticket's key, or the problem with its summary on the first line */
    public record Question(String issue, String customer, String version, boolean compare) {}

    /** @param without the answer with memory off, if a comparison was asked for */
    public record Resolve(
            Question asked,
            @Nullable StoredTicket ticket,
            @Nullable Recommendation advice,
            @Nullable Recommendation without,
            List<Experience> outcomes,
            @Nullable String error) {
        static Resolve unanswered(Question asked, @Nullable String error) {
            return new Resolve(asked, null, null, null, List.of(), error);
        }
    }

    private final Pages pages;
    private final Tickets tickets;
    private final Recommendations recommendations;
    private final Experiences experiences;
    private final Reach reach;
    private final TicketController api;

    ResolvePages(
            Pages pages,
            Tickets tickets,
            Recommendations recommendations,
            Experiences experiences,
            Reach reach,
            TicketController api) {
        this.pages = pages;
        this.tickets = tickets;
        this.recommendations = recommendations;
        this.experiences = experiences;
        this.reach = reach;
        this.api = api;
    }

    /** Pasted text is posted, which keeps it out of addresses and logs; a key can be linked to. */
    @RequestMapping(
            path = "/resolve",
            method = {RequestMethod.GET, RequestMethod.POST})
    @Needs(Ability.READ)
    ResponseEntity<String> resolve(
            @RequestParam(defaultValue = "") String issue,
            @RequestParam(defaultValue = "") String customer,
            @RequestParam(defaultValue = "") String version,
            @RequestParam(defaultValue = "false") boolean compare) {
        Question asked = new Question(issue.strip(), customer, version, compare);
        try {
            return pages.show("resolve", asked.issue().isEmpty() ? Resolve.unanswered(asked, null) : answer(asked));
        } catch (InvalidInput | NotFound | Unavailable e) {
            return pages.show("resolve", Resolve.unanswered(asked, Show.sentence(String.valueOf(e.getMessage()))));
        }
    }

    /** An issue that was pasted becomes a closed ticket of its own, so that its outcome has a problem to belong to. */
    @PostMapping("/resolve/outcome")
    @Needs(Ability.WORK)
    ResponseEntity<String> outcome(
            @RequestParam(defaultValue = "") String ticket,
            @RequestParam(defaultValue = "") String issue,
            @RequestParam(defaultValue = "") String customer,
            @RequestParam(defaultValue = "") String version,
            @RequestParam(defaultValue = "") String action,
            @RequestParam OutcomeRequest.Result outcome,
            @RequestParam(defaultValue = "") String verification,
            @RequestParam(defaultValue = "false") boolean shared) {
        try {
            String key = ticket.isBlank()
                    ? Ticket.PASTED
                            + Long.parseLong(Hashes.of(issue.strip(), customer).substring(0, 8), 16)
                    : ticket.strip();
            OutcomeRequest said = new OutcomeRequest(key, action, outcome, verification, null, !shared);
            if (ticket.isBlank()) {
                SearchText problem = problem(issue.strip());
                api.put(
                        key,
                        new TicketRequest(
                                problem.title(),
                                problem.body(),
                                known(customer).map(Customer::id).orElse(null),
                                null,
                                Pages.given(version),
                                TicketRequest.Status.DONE,
                                null,
                                null,
                                null,
                                null,
                                null,
                                null));
            }
            api.outcome(said);
            awaitLearned(key, said);
            return pages.go(
                    "/resolve?issue=" + Show.encoded(key),
                    "Recorded on " + key + ". It counts in the next recommendation.");
        } catch (InvalidInput | NotFound e) {
            return pages.show(
                    HttpStatus.BAD_REQUEST,
                    "resolve",
                    Resolve.unanswered(
                            new Question(issue.isBlank() ? ticket : issue, customer, version, false),
                            Show.sentence(String.valueOf(e.getMessage()))));
        }
    }

    @GetMapping("/ticket")
    @Needs(Ability.READ)
    ResponseEntity<String> ticket(@RequestParam String key) {
        return pages.show(
                "ticket", new TicketPage(api.get(key), tickets.require(key).ticket()));
    }

    @PostMapping("/ticket/unhelpful")
    @Needs(Ability.WORK)
    ResponseEntity<String> unhelpful(@RequestParam String key) {
        api.unhelpful(key);
        return pages.go(Show.ticket(key), "Recorded. The note is being withdrawn, and its answers now weigh less.");
    }

    public record TicketPage(TicketController.TicketView shown, Ticket ticket) {}

    private Resolve answer(Question asked) {
        String key = asked.issue().replaceFirst("^https?://\\S+/browse/([^\\s/?#]+)\\S*$", "$1");
        Optional<StoredTicket> held = key.length() > 255
                ? Optional.empty()
                : tickets.find(key).or(() -> tickets.find(key.toUpperCase(Locale.ROOT)));
        if (held.isEmpty() && key.matches("[A-Za-z]\\w*-\\d+")) {
            throw new NotFound("Precedent has no ticket " + key + ". If it is new, paste its text instead.");
        }
        if (held.filter(stored -> stored.ticket().restricted()).isPresent()) {
            throw new InvalidInput(key + " has a security level, so Precedent keeps nothing of it.");
        }
        SearchText problem = held.map(stored -> SearchText.of(stored.ticket())).orElseGet(() -> problem(asked.issue()));
        Customer customer = known(asked.customer()).orElse(null);
        String version = Pages.given(asked.version());
        Recommendation advice = held.map(stored -> recommendations.on(stored, customer, version))
                .orElseGet(() -> recommendations.from(problem, customer, version, null));
        return new Resolve(
                asked,
                held.orElse(null),
                advice,
                asked.compare() ? recommendations.withoutMemory(problem) : null,
                held.stream()
                        .flatMap(stored -> experiences.of(stored.id()).stream())
                        .filter(Experience::isAttempt)
                        .toList(),
                null);
    }

    /** A slip in the name must not pass for a customer for whom nothing has failed. */
    private Optional<Customer> known(String named) {
        return Optional.ofNullable(Pages.given(named)).map(reach::known);
    }

    /** For a moment only, so that the next page shows it; it is stored either way. */
    private void awaitLearned(String key, OutcomeRequest said) {
        for (int tries = 0;
                tries < 10
                        && tickets.find(key).stream()
                                .flatMap(stored -> experiences.of(stored.id()).stream())
                                .noneMatch(known -> known.action().equalsIgnoreCase(said.action())
                                        && known.outcome()
                                                .name()
                                                .equals(said.outcome().name()));
                tries++) {
            Progress.pause();
        }
    }

    private static SearchText problem(String issue) {
        String first = issue.lines().findFirst().orElse("");
        return first.length() > 250
                ? PastedProblem.of(Excerpt.of(first, 250), issue)
                : PastedProblem.of(first, issue.substring(first.length()).strip());
    }
}
