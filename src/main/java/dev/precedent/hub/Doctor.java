package dev.precedent.hub;

import dev.precedent.common.Json;
import dev.precedent.common.Plural;
import dev.precedent.common.Problems;
import dev.precedent.jira.JiraChecks;
import dev.precedent.kafka.KafkaSettings;
import dev.precedent.kafka.KafkaWatch;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Messages;
import dev.precedent.model.Asker;
import dev.precedent.model.LlmSettings;
import dev.precedent.model.Question;
import dev.precedent.search.Embedder;
import dev.precedent.search.IndexBacklog;
import dev.precedent.search.SearchIndex;
import dev.precedent.status.Finding;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Checks the set-up from end to end, and changes nothing. */
@Component
public final class Doctor {
    private final JiraChecks jira;
    private final Ledger ledger;
    private final Tickets tickets;
    private final Messages messages;
    private final SearchIndex index;
    private final IndexBacklog backlog;
    private final Embedder embedder;
    private final LlmSettings llm;
    private final KafkaSettings kafka;
    private final KafkaWatch kafkaWatch;
    private final Problems problems;
    private final Asker asker;

    Doctor(
            JiraChecks jira,
            Ledger ledger,
            Tickets tickets,
            Messages messages,
            SearchIndex index,
            IndexBacklog backlog,
            Embedder embedder,
            LlmSettings llm,
            KafkaSettings kafka,
            KafkaWatch kafkaWatch,
            Problems problems,
            Asker asker) {
        this.jira = jira;
        this.ledger = ledger;
        this.tickets = tickets;
        this.messages = messages;
        this.index = index;
        this.backlog = backlog;
        this.embedder = embedder;
        this.llm = llm;
        this.kafka = kafka;
        this.kafkaWatch = kafkaWatch;
        this.problems = problems;
        this.asker = asker;
    }

    public void examine(Consumer<Finding> report) {
        jira.run(report);
        report.accept(Finding.of("Ledger", this::ledger));
        messages.troubles().forEach(trouble -> report.accept(Finding.warning("Messages", trouble)));
        report.accept(Finding.of("Index", this::index));
        report.accept(probe("Embedding model", "loaded", embedder::load));
        if (!llm.isSet()) {
            report.accept(Finding.ok("Language model", "none is set, so notes hold the evidence alone"));
        }
        llm.servers()
                .forEach(server -> report.accept(Finding.of("Language model", subject -> {
                    var form = new Question.Form<>("check", "check", JsonNode.class, 200);
                    asker.ask(
                                    new Question<>(
                                            form,
                                            room -> Json.object(),
                                            List.of(),
                                            false,
                                            false,
                                            any -> Optional.empty()),
                                    List.of(server))
                            .orElseThrow();
                    return Finding.ok(subject, server.model() + " answers in the form that is asked for");
                })));
        if (kafka.isSet()) {
            report.accept(probe("Kafka", "reached at " + kafka.brokers(), kafkaWatch::check));
        }
    }

    private Finding ledger(String subject) {
        return ledger.isIntact()
                ? Finding.ok(subject, "intact, with " + Plural.of(tickets.count(), "ticket"))
                : Finding.failure(subject, "it is damaged; restore a backup into an empty folder");
    }

    private Finding index(String subject) {
        boolean built = index.stamp().isPresent();
        if (!built && tickets.count() > 0) {
            return Finding.warning(subject, "it is missing or damaged; 'serve' builds it again from the ledger");
        }
        long behind = backlog.size();
        return behind > 0
                ? Finding.warning(subject, Plural.of(behind, "ticket") + " not yet indexed; 'serve' catches up")
                : Finding.ok(subject, built ? "up to date" : "reachable, and not built yet");
    }

    /** These parts say what is wrong by raising a problem. */
    private Finding probe(String subject, String good, Runnable use) {
        List<String> before = problems.current();
        use.run();
        return problems.current().stream()
                .filter(problem -> !before.contains(problem))
                .findFirst()
                .map(problem -> problem.contains("switched off")
                        ? Finding.warning(subject, problem)
                        : Finding.failure(subject, problem))
                .orElse(Finding.ok(subject, good));
    }
}
