package dev.precedent.jira;

import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.mailbox.Messages;
import dev.precedent.mailbox.NotYet;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** What can hold back a write to Jira: the pause switch, the hourly cap, and the alarm. All three outlast a restart. */
@Component
public final class WriteGate {
    private static final Logger log = LoggerFactory.getLogger(WriteGate.class);
    private static final String PAUSED = "paused";

    private static final Duration HOUR = Duration.ofHours(1);
    /** Held messages are woken when the hold ends, so they need not look often. */
    private static final Duration RECHECK = Duration.ofMinutes(1);

    enum Kind {
        NOTES,
        TASKS;

        String alarm() {
            return "alarm." + name().toLowerCase(Locale.ROOT);
        }
    }

    private final int writesPerHour;
    private final Ledger ledger;
    private final State state;
    private final Messages messages;
    private final Clock clock;

    WriteGate(JiraSettings settings, Ledger ledger, State state, Messages messages, Clock clock) {
        this.writesPerHour = settings.live().writesPerHour();
        this.ledger = ledger;
        this.state = state;
        this.messages = messages;
        this.clock = clock;
    }

    /** Lets held writes see whether the settings have changed. */
    public void resume() {
        messages.wakeOutbox();
    }

    public void setPaused(boolean paused) {
        set(PAUSED, paused ? "Writing to Jira is paused; DELETE /api/v1/pause resumes it." : null);
    }

    public void clearAlarm() {
        Stream.of(Kind.values()).forEach(kind -> set(kind.alarm(), null));
    }

    boolean isPaused() {
        return state.get(PAUSED, String.class).isPresent();
    }

    /** The pause and alarms that are on, by name. */
    Map<String, String> holds() {
        Map<String, String> holds = new TreeMap<>();
        Stream.of(PAUSED, Kind.NOTES.alarm(), Kind.TASKS.alarm())
                .forEach(name -> state.get(name, String.class).ifPresent(text -> holds.put(name, text)));
        return holds;
    }

    /** Whatever holds writes back now, for the status. */
    List<String> problems() {
        return Stream.concat(
                        holds().values().stream(),
                        cappedUntil()
                                .filter(until -> messages.hasWaiting("notes") || messages.hasWaiting("tasks"))
                                .map(until ->
                                        "The cap of %d writes an hour is reached, so notes and tasks wait; see PRECEDENT_JIRA_LIVE_WRITES_PER_HOUR."
                                                .formatted(writesPerHour))
                                .stream())
                .toList();
    }

    /** Stops this kind of write, after Jira showed one to the wrong people, until a person clears the alarm. */
    void raiseAlarm(Kind kind, String cause) {
        set(
                kind.alarm(),
                "ALARM: %s No more %s are written until you have mended this and sent DELETE /api/v1/alarm."
                        .formatted(cause, kind.name().toLowerCase(Locale.ROOT)));
    }

    /** @throws NotYet while no write of this kind may start */
    void awaitOpen(Kind kind) {
        awaitClear(kind);
        cappedUntil().ifPresent(until -> {
            throw new NotYet("the hourly cap is reached", Duration.between(clock.instant(), until));
        });
    }

    /** For the follow-up of a write that the cap has already counted. */
    void awaitClear(Kind kind) {
        awaitUnpaused();
        if (state.get(kind.alarm(), String.class).isPresent()) {
            throw new NotYet("the alarm is on", RECHECK);
        }
    }

    /** For taking a note away, which neither the cap nor an alarm should delay. */
    void awaitUnpaused() {
        if (isPaused()) {
            throw new NotYet("writing is on hold", RECHECK);
        }
    }

    /** Counts a write that is about to be sent. */
    void admit(Kind kind) {
        ledger.run(() -> {
            awaitOpen(kind);
            ledger.update(
                    "delete from jira_write where written_at <= ?",
                    clock.instant().minus(HOUR).toEpochMilli());
            ledger.update("insert into jira_write values (?)", clock.millis());
        });
    }

    private void set(String name, @Nullable String text) {
        if (text == null) {
            state.remove(name);
            messages.wakeOutbox();
        } else {
            state.put(name, text);
            log.warn(text);
        }
    }

    private Optional<Instant> cappedUntil() {
        return ledger
                .column(
                        Long.class,
                        "select written_at from jira_write where written_at > ? order by 1 desc limit 1 offset ?",
                        clock.instant().minus(HOUR).toEpochMilli(),
                        writesPerHour - 1)
                .stream()
                .findFirst()
                .map(oldest -> Instant.ofEpochMilli(oldest).plus(HOUR));
    }
}
