package dev.precedent.hub;

import dev.precedent.advice.NewFixes;
import dev.precedent.advice.Note;
import dev.precedent.advice.NoteRequest;
import dev.precedent.callback.CallbackTask;
import dev.precedent.callback.TaskRemoval;
import dev.precedent.callback.TaskRequest;
import dev.precedent.conversation.Dial;
import dev.precedent.erasure.Sweep;
import dev.precedent.event.Event;
import dev.precedent.intake.Arrival;
import dev.precedent.jira.IssueHint;
import dev.precedent.jira.JiraSettings;
import dev.precedent.kafka.DeadLetter;
import dev.precedent.kafka.KafkaSettings;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Mailbox.Handling;
import dev.precedent.mailbox.Messages;
import dev.precedent.mode.Mode;
import dev.precedent.release.ReleaseMatch;
import dev.precedent.webhook.Delivery;
import dev.precedent.webhook.DiallerSettings;
import dev.precedent.webhook.EventSettings;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Every mailbox, under the name by which its route reads it. */
@Configuration(proxyBeanMethods = false)
class Mailboxes {
    private final Messages messages;
    private final Handling toJira;
    private final Handling toKafka;

    Mailboxes(Messages messages, Mode mode, JiraSettings jira, KafkaSettings kafka) {
        this.messages = messages;
        this.toJira = mode == Mode.SHADOW ? Handling.RECORD_ONLY : jira.isSet() ? Handling.DELIVER : Handling.DISCARD;
        this.toKafka = kafka.isSet() ? Handling.DELIVER : Handling.DISCARD;
    }

    @Bean
    Mailbox<Arrival.OfTicket> ticketInbox() {
        return messages.inbox("tickets", Arrival.OfTicket.class);
    }

    @Bean
    Mailbox<Arrival.OfHistory> historyInbox() {
        return messages.inbox("history", Arrival.OfHistory.class);
    }

    @Bean
    Mailbox<Arrival.OfRemoval> removalInbox() {
        return messages.inbox("removals", Arrival.OfRemoval.class);
    }

    @Bean
    Mailbox<Arrival.OfOutcome> outcomeInbox() {
        return messages.inbox("outcomes", Arrival.OfOutcome.class);
    }

    @Bean
    Mailbox<Arrival.OfRelease> releaseInbox() {
        return messages.inbox("releases", Arrival.OfRelease.class);
    }

    @Bean
    Mailbox<Delivery> webhookInbox() {
        return messages.inbox("webhooks", Delivery.class);
    }

    @Bean
    Mailbox<ReleaseMatch> matchInbox() {
        return messages.inbox("release-matches", ReleaseMatch.class);
    }

    @Bean
    Mailbox<TaskRequest> taskInbox() {
        return messages.inbox("task-requests", TaskRequest.class);
    }

    @Bean
    Mailbox<Arrival.OfCall> callInbox() {
        return messages.inbox("calls", Arrival.OfCall.class);
    }

    @Bean
    Mailbox<IssueHint> hintInbox() {
        return messages.inbox("jira-issues", IssueHint.class);
    }

    @Bean
    Mailbox<NoteRequest> noteInbox() {
        return messages.inbox("note-requests", NoteRequest.class);
    }

    @Bean
    Mailbox<NewFixes.Found> newFixInbox() {
        return messages.inbox("new-fixes", NewFixes.Found.class);
    }

    @Bean
    Mailbox<Sweep> sweepInbox() {
        return messages.inbox("erasures", Sweep.class);
    }

    @Bean
    Mailbox<Note> noteOutbox() {
        return messages.outbox("notes", Note.class, toJira, true);
    }

    @Bean
    Mailbox<CallbackTask> taskOutbox() {
        return messages.outbox("tasks", CallbackTask.class, toJira, true);
    }

    @Bean
    Mailbox<TaskRemoval> taskRemovalOutbox() {
        return messages.outbox("task-removals", TaskRemoval.class, toJira, false);
    }

    @Bean
    Mailbox<Dial> dialOutbox(Mode mode, DiallerSettings dialler) {
        return messages.outbox(
                "dials",
                Dial.class,
                mode == Mode.SHADOW ? Handling.RECORD_ONLY : dialler.isSet() ? Handling.DELIVER : Handling.DISCARD,
                true);
    }

    @Bean
    Mailbox<Event> eventOutbox() {
        return messages.outbox("events", Event.class, toKafka, false);
    }

    @Bean
    Mailbox<Event> eventWebhookOutbox(EventSettings events) {
        return messages.outbox(
                "event-webhooks", Event.class, events.isSet() ? Handling.DELIVER : Handling.DISCARD, false);
    }

    @Bean
    Mailbox<DeadLetter> deadLetterOutbox() {
        return messages.outbox("dead-letters", DeadLetter.class, toKafka, false);
    }
}
