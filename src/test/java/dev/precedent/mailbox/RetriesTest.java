package dev.precedent.mailbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Unavailable;
import dev.precedent.ledger.Ledger;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetriesTest {
    private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");

    private Ledger ledger;

    @BeforeEach
    void open(@TempDir Path folder) {
        ledger = Ledger.open(folder.resolve("ledger.db"));
        mailbox(0).add("a", "first");
    }

    @AfterEach
    void close() {
        ledger.close();
    }

    @Test
    void theWaitDoublesUntilTheMessageIsKeptWithItsCause() {
        int second = 0;
        for (int wait : new int[] {1, 2, 4}) {
            retries(second).retryOrKeep(mailbox(second).due().get(0), new IllegalStateException("boom"));
            assertThat(mailbox(second + wait - 0.001).due()).isEmpty();
            second += wait;
        }
        retries(second).retryOrKeep(mailbox(second).due().get(0), new IllegalStateException("boom"));

        assertThat(mailbox(9999).due()).isEmpty();
        Message kept = messages(0).list(Message.Stage.FAILED, Long.MAX_VALUE, 9).get(0);
        assertThat(kept)
                .extracting(Message::attempts, Message::cause)
                .containsExactly(4, "IllegalStateException: boom");
        messages(second).replay(kept.id());
        assertThat(mailbox(second).due()).extracting(mailbox(0)::open).containsExactly("first");
    }

    @Test
    void anOutageUsesNoAttemptsAndItsPauseIsObeyed() {
        retries(0).waitOut(mailbox(0).due().get(0), new Unavailable("busy", Duration.ofMinutes(5)));
        assertThat(mailbox(299).due()).isEmpty();
        assertThat(mailbox(300).due()).extracting(Message::attempts).containsExactly(0);
    }

    @Test
    void aWaitingMessageHoldsBackOnlyItsOwnSubject() {
        mailbox(0).add("a", "second");
        mailbox(0).add("b", "other");
        retries(0).retryOrKeep(mailbox(0).due().get(0), new IllegalStateException());
        assertThat(mailbox(0).due()).extracting(mailbox(0)::open).containsExactly("other");
    }

    private Mailbox<String> mailbox(double second) {
        return messages(second).inbox("test", String.class);
    }

    private Retries retries(double second) {
        return new Retries(messages(second), new RetrySettings(4, Duration.ofSeconds(1)), clock(second));
    }

    private Messages messages(double second) {
        return new Messages(ledger, clock(second));
    }

    private static Clock clock(double second) {
        return Clock.fixed(START.plusMillis(Math.round(second * 1000)), ZoneOffset.UTC);
    }
}
