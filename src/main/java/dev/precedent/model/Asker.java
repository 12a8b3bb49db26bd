package dev.precedent.model;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Dependency;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Problems;
import dev.precedent.model.LanguageModel.Chat;
import dev.precedent.model.LanguageModel.Reply;
import dev.precedent.model.LanguageModel.Turn;
import dev.precedent.text.Masking;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * The only way to a language model. An answer is validated; a bad one gets one repair pass; then the second model is
 * asked; and if that fails too, the caller is told why.
 */
@Component
public final class Asker {
    private static final String TOPIC = Dependency.LLM.topic();
    private static final int CHARACTERS_PER_TOKEN = 3;

    /** Room for the bad answer and the complaint about it, in a repair pass. */
    private static final int REPAIR_CHARACTERS = 900;

    private static final int MOST_MATERIAL = 24_000;
    private static final int SHRINKINGS = 2;

    private record Rest(Instant since, Instant until, String cause) {}

    private final LanguageModel model;
    private final LlmSettings settings;
    private final TokenBudget budget;
    private final Prompts prompts;
    private final ModelJobs jobs;
    private final Problems problems;
    private final Clock clock;
    private final Map<LlmSettings.Server, Rest> resting = new ConcurrentHashMap<>();

    Asker(
            LanguageModel model,
            LlmSettings settings,
            TokenBudget budget,
            Prompts prompts,
            ModelJobs jobs,
            Problems problems,
            Clock clock) {
        this.model = model;
        this.settings = settings;
        this.budget = budget;
        this.prompts = prompts;
        this.jobs = jobs;
        this.problems = problems;
        this.clock = clock;
    }

    public <T> Answer<T> ask(Question<T> question) {
        return settings.isSet() ? ask(question, settings.servers()) : Answer.none();
    }

    public <T> Answer<T> ask(Question<T> question, List<LlmSettings.Server> servers) {
        Round<T> round = new Round<>(question);
        List<Degraded> failures = new ArrayList<>();
        for (LlmSettings.Server server : servers) {
            try {
                T value = round.answerOf(server);
                report(failures, "The second language model is standing in, because ");
                return new Answer<>(value, server.model(), List.copyOf(round.sent), null);
            } catch (Degraded failure) {
                if (failure.kind() == Degraded.Kind.BUDGET) {
                    return new Answer<>(null, null, List.copyOf(round.sent), failure);
                }
                failures.add(failure);
            }
        }
        report(failures, "Advice holds the evidence alone, because no language model gave a usable answer: ");
        return new Answer<>(
                null,
                null,
                List.copyOf(round.sent),
                new Degraded(
                        causes(failures),
                        failures.stream()
                                .map(Degraded::kind)
                                .max(Comparator.naturalOrder())
                                .orElse(Degraded.Kind.OUTAGE),
                        failures.stream()
                                .map(Degraded::retryAfter)
                                .min(Comparator.naturalOrder())
                                .orElse(Duration.ZERO)));
    }

    /** How many characters of material fit. Ollama cuts a longer prompt without a word, instructions first. */
    public int room(Question.Form<?> form) {
        int characters = (settings.context() - form.longestAnswer()) * CHARACTERS_PER_TOKEN
                - form.instructions().length()
                - REPAIR_CHARACTERS;
        return Math.min(MOST_MATERIAL, characters);
    }

    private void report(List<Degraded> failures, String opening) {
        if (failures.isEmpty()) {
            problems.clear(TOPIC);
        } else {
            problems.raise(TOPIC, opening + causes(failures) + ".");
        }
    }

    private static String causes(List<Degraded> failures) {
        return failures.stream().map(Degraded::getMessage).collect(joining("; and "));
    }

    /** The calls for one question. */
    private final class Round<T> {
        private final Question<T> question;
        private final Question.Form<T> form;
        private final List<Long> sent = new ArrayList<>();
        private final Instant asked = clock.instant();
        private boolean repaired;

        Round(Question<T> question) {
            this.question = question;
            this.form = question.form();
        }

        T answerOf(LlmSettings.Server server) {
            int room = room(form);
            int longest = form.longestAnswer();
            List<Turn> repair = List.of();
            for (int shrunk = 0; ; ) {
                List<Turn> turns =
                        Stream.concat(opening(room).stream(), repair.stream()).toList();
                Reply reply = call(new Chat(server, turns, form.schema(), longest));
                long prompt = prompts.add(question, asked, server.model(), reply);
                sent.add(prompt);
                String objection;
                switch (reply.ending()) {
                    case TOO_LONG -> {
                        if (shrunk++ == SHRINKINGS) {
                            throw failure(
                                    server,
                                    "finds the prompt too long; lower PRECEDENT_LLM_CONTEXT",
                                    Degraded.Kind.BAD_ANSWER);
                        }
                        room = Math.min(room, turns.get(1).content().length()) / 2;
                        longest = Math.max(form.longestAnswer() / 2, longest / 2);
                        continue;
                    }
                    case UNAVAILABLE -> throw rest(server, reply);
                    case REFUSED, REJECTED -> throw failure(server, reply.text(), Degraded.Kind.BAD_ANSWER);
                    case CUT_OFF -> {
                        // A model that thinks first spends the cap on that; one that rambles would only ramble longer.
                        longest *= Question.Form.withoutThinking(reply.text()).length() < longest ? 4 : 1;
                        objection = "it was cut off; be brief";
                    }
                    case MALFORMED -> objection = "it is not valid JSON";
                    default -> {
                        try {
                            return checked(reply.text());
                        } catch (InvalidInput e) {
                            objection = String.valueOf(e.getMessage());
                        }
                    }
                }
                prompts.reject(prompt, objection);
                if (repaired) {
                    throw failure(
                            server,
                            "gave an answer that failed the checks (see GET /api/v1/prompts)",
                            Degraded.Kind.BAD_ANSWER);
                }
                repaired = true;
                repair = repair(reply.text(), objection);
            }
        }

        private T checked(String answer) {
            T value = form.parse(answer);
            question.objection().apply(value).ifPresent(objection -> {
                throw new InvalidInput(objection);
            });
            return value;
        }

        /** As JSON, so that nothing in a ticket can pose as a part of the prompt. */
        private List<Turn> opening(int room) {
            String material = Json.write(Material.masked(question.material().apply(room)));
            long over = Material.tokens(material) * CHARACTERS_PER_TOKEN;
            if (over > room) {
                material = Json.write(Material.masked(question.material().apply((int) (0.9 * room * room / over))));
            }
            return List.of(new Turn(Turn.Speaker.SYSTEM, form.instructions()), new Turn(Turn.Speaker.USER, material));
        }

        private List<Turn> repair(String answer, String objection) {
            String shown = Material.of(Question.Form.withoutThinking(answer), REPAIR_CHARACTERS / 2);
            return List.of(
                    new Turn(Turn.Speaker.ASSISTANT, shown.isBlank() ? "(no answer)" : shown),
                    new Turn(
                            Turn.Speaker.USER,
                            "That answer cannot be used: " + Masking.of(objection)
                                    + ". Reply again, with the JSON object alone."));
        }

        private Reply call(Chat chat) {
            Rest rest = resting.get(chat.server());
            if (rest != null && clock.instant().isBefore(rest.until()) && !jobs.retriedAfter(rest.since())) {
                throw new Degraded(rest.cause(), Degraded.Kind.OUTAGE, Duration.between(clock.instant(), rest.until()));
            }
            long prompt = chat.turns().stream()
                    .mapToLong(turn -> Material.tokens(turn.content()))
                    .sum();
            TokenBudget.Reserve reserve = budget.reserve(prompt + chat.longestAnswer(), question.history());
            Reply reply = model.complete(chat);
            budget.settle(reserve, reply.tokens().orElse(prompt + Material.tokens(reply.text())));
            return reply;
        }

        private Degraded rest(LlmSettings.Server server, Reply reply) {
            String cause = server.model() + " " + reply.text();
            resting.put(server, new Rest(clock.instant(), clock.instant().plus(reply.rest()), cause));
            return new Degraded(cause, Degraded.Kind.OUTAGE, reply.rest());
        }

        private Degraded failure(LlmSettings.Server server, String cause, Degraded.Kind kind) {
            return new Degraded(server.model() + " " + cause, kind, Duration.ZERO);
        }
    }
}
