package dev.precedent.brief;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.customer.Customer;
import dev.precedent.text.Line;
import dev.precedent.ticket.Party;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BriefsTest {
    private static final Customer CUSTOMER = new Customer(new Party("c", "C"), Set.of("c"), null, true);

    private record Scripted(String subject, boolean isForAdvice, Callable<BriefLine.Part> answer)
            implements FocusedRecall {
        @Override
        public List<BriefLine> lines(Customer customer) {
            try {
                return List.of(line(answer.call(), subject));
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }
    }

    @Test
    void recallsRunSideBySideAndOneThatHangsOrFailsIsNamed() {
        CountDownLatch both = new CountDownLatch(2);
        CountDownLatch never = new CountDownLatch(1);
        Callable<BriefLine.Part> meet = () -> {
            both.countDown();
            both.await();
            return BriefLine.Part.ACCOUNT;
        };
        List<FocusedRecall> recalls = List.of(
                new Scripted("promises", true, () -> {
                    never.await();
                    return BriefLine.Part.PROMISES;
                }),
                new Scripted("one", true, meet),
                new Scripted("two", true, meet),
                new Scripted("policy", true, () -> BriefLine.Part.valueOf("broken")));

        try (Briefs briefs = new Briefs(recalls, new BriefSettings(Duration.ofSeconds(2)))) {
            assertThat(briefs.of(CUSTOMER).lines())
                    .extracting(BriefLine::text)
                    .containsExactly("one", "two", "Incomplete: not recalled in time: promises, policy.");
        } finally {
            never.countDown();
        }
    }

    @Test
    void aCrowdedBriefKeepsToEightLinesAndDropsNothing() {
        List<BriefLine> found = Stream.concat(
                        Stream.of(BriefLine.Part.values()), Collections.nCopies(6, BriefLine.Part.CONFLICT).stream())
                .map(part -> line(part, part.name()))
                .toList();

        List<BriefLine> lines = new Brief(found, List.of()).lines();

        assertThat(lines).hasSize(8);
        assertThat(lines.stream().flatMap(line -> Stream.of(line.text().split(" ", -1))))
                .containsExactlyInAnyOrderElementsOf(
                        found.stream().map(BriefLine::text).toList());
    }

    private static BriefLine line(BriefLine.Part part, String text) {
        return new BriefLine(part, Line.start().text(text), List.of(), List.of());
    }
}
