package dev.precedent.brief;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Times;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Frustration;
import dev.precedent.fix.Fix;
import dev.precedent.fix.Setbacks;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.Remembered;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The recalls of what was promised, decided, tried, felt and said. */
@Configuration(proxyBeanMethods = false)
class ThreadRecalls {
    private static final int SHOWN = 3;
    private static final int TREND = 5;

    private record Named(String subject, boolean isForAdvice, Function<Customer, Optional<BriefLine>> line)
            implements FocusedRecall {
        @Override
        public List<BriefLine> lines(Customer customer) {
            return line.apply(customer).stream().toList();
        }
    }

    private final MemoryRecall recall;
    private final Tickets tickets;

    ThreadRecalls(MemoryRecall recall, Tickets tickets) {
        this.recall = recall;
        this.tickets = tickets;
    }

    @Bean
    FocusedRecall promiseLine(Clock clock) {
        return new Named("promises", true, customer -> {
            List<Remembered> open = recall.current(customer, Memory.Type.PROMISE).stream()
                    .filter(found -> found.memory().isOpenPromise())
                    .toList();
            LineWriter line = new LineWriter(BriefLine.Part.PROMISES, "Open promises", customer);
            open.stream()
                    .limit(SHOWN)
                    .forEach(promise -> line.memory(promise, due(promise.memory(), LocalDate.now(clock))));
            return orNone(line.andMore(open.size() - SHOWN), customer);
        });
    }

    @Bean
    FocusedRecall policyLine() {
        return new Named("policy decisions", true, customer -> {
            List<Remembered> decisions = recall.current(customer, Memory.Type.POLICY);
            LineWriter line = new LineWriter(BriefLine.Part.POLICY, "Decided", customer);
            decisions.stream()
                    .limit(SHOWN)
                    .forEach(decision -> line.memory(
                            decision,
                            "approver " + decision.memory().details().approver() + ", "
                                    + Times.day(decision.memory().at())));
            return Optional.of(line)
                    .filter(any -> !line.isEmpty())
                    .map(any -> line.andMore(decisions.size() - SHOWN).done());
        });
    }

    @Bean
    FocusedRecall triedLine(Setbacks setbacks) {
        return new Named("what was tried", false, customer -> {
            List<Fix> failed = setbacks.of(customer);
            LineWriter line = new LineWriter(BriefLine.Part.TRIED, "Already tried, and failed", customer);
            failed.stream()
                    .limit(SHOWN)
                    .forEach(fix -> line.item(Excerpt.of(fix.action(), 120))
                            .cite(Sources.of(fix.sources().get(0)), "")
                            .restsOn(List.of(), fix.memories()));
            return orNone(line.andMore(failed.size() - SHOWN), customer);
        });
    }

    @Bean
    FocusedRecall frustrationLine() {
        return new Named("frustration", false, customer -> {
            List<Remembered> readings = recall.current(customer, Memory.Type.FRUSTRATION);
            LineWriter line = new LineWriter(BriefLine.Part.FRUSTRATION, "Frustration", customer);
            readings.stream()
                    .findFirst()
                    .ifPresent(latest -> line.item(level(latest)).cite(latest, ""));
            if (readings.size() > 1) {
                List<Remembered> trend = new ArrayList<>(readings.subList(0, Math.min(TREND, readings.size())));
                Collections.reverse(trend);
                line.item(trend.stream()
                        .map(reading ->
                                String.valueOf(reading.memory().details().level()))
                        .collect(joining(", ", "over time ", "")));
            }
            return orNone(line, customer);
        });
    }

    @Bean
    FocusedRecall conversationLine() {
        return new Named("the last conversation", false, customer -> {
            LineWriter line = new LineWriter(BriefLine.Part.CONVERSATION, "Last contact", customer);
            List<Remembered> turns = recall.recall(customer, Set.of(Memory.Type.TURN), "", false, 2);
            turns.forEach(turn -> line.memory(turn, Times.day(turn.memory().at())));
            return orNone(line, customer);
        });
    }

    private Optional<BriefLine> orNone(LineWriter line, Customer customer) {
        return Optional.of((line.isEmpty()
                        ? line.item("none on record").restsOn(Sources.searched(tickets, customer), List.of())
                        : line)
                .done());
    }

    private static String due(Memory promise, LocalDate today) {
        LocalDate due = promise.details().due();
        return due == null
                ? "no date, said " + Times.day(promise.at())
                : (due.isBefore(today) ? "overdue since " : "due ") + Times.day(due);
    }

    /** The rules' reasons explain their own level, and not one that a person has put right. */
    private static String level(Remembered reading) {
        Memory memory = reading.memory();
        String level = memory.details().level() + " of " + Frustration.HIGHEST;
        if (memory.source().origin() == Memory.Source.Origin.PERSON
                || reading.history().correction().text() != null) {
            return level + ", " + Excerpt.of(memory.text().replaceFirst("\\.$", ""), 200);
        }
        return level
                + reading.history()
                        .lastCorrection()
                        .map(correction -> ", says " + correction.by())
                        .orElseGet(() -> memory.text()
                                .replaceFirst("(?s)^.* is \\d of \\d(?: \\((.*)\\))?\\.$", ", $1")
                                .replaceFirst(", $", ""));
    }
}
