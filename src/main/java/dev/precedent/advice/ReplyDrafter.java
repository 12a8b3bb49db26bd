package dev.precedent.advice;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.StoredExperience;
import dev.precedent.reading.Quote;
import dev.precedent.search.Boilerplate;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Drafts a reply for the agent to edit, from what agents have already said to customers. Nothing ever sends it. */
@Component
final class ReplyDrafter {
    private static final Pattern KEY = Pattern.compile("(?:https?://\\S{1,200}/)?\\b([A-Z][A-Z\\d_]{0,20}-\\d+)\\b");

    private final Experiences experiences;
    private final Tickets tickets;
    private final Desk desk;
    private final CrossCustomer masking;
    private final Boilerplate boilerplate;

    ReplyDrafter(Experiences experiences, Tickets tickets, Desk desk, CrossCustomer masking, Boilerplate boilerplate) {
        this.experiences = experiences;
        this.tickets = tickets;
        this.desk = desk;
        this.masking = masking;
        this.boilerplate = boilerplate;
    }

    Optional<String> from(Evidence evidence) {
        Optional<String> answer = evidence.offered().stream()
                .flatMap(fix -> fix.memories().stream())
                .flatMap(id -> experiences.find(id).stream())
                .flatMap(found -> asSent(found).stream())
                .findFirst();
        String reading = evidence.closeArticles().stream()
                .filter(article -> article.forCustomers() && article.url() != null)
                .map(article -> "\n- " + article.title() + ": " + article.url())
                .collect(Collectors.joining());
        String body = Stream.concat(answer.stream(), Stream.of(reading.isEmpty() ? "" : "This may help:" + reading))
                .collect(Collectors.joining("\n\n"))
                .strip();
        return body.isEmpty()
                ? Optional.empty()
                : Optional.of("Hello,\n\n" + body + "\n\nPlease let us know whether this solves it.");
    }

    /** The answer, if it is whole and an agent wrote these very words to a customer. */
    private Optional<String> asSent(StoredExperience found) {
        Experience answer = found.current();
        String words = answer.action();
        if (!answer.isAnswer()
                || !found.learned().isQuoted()
                || !words.equals(found.learned().action())
                || Quote.isCut(words)) {
            return Optional.empty();
        }
        return tickets.find(found.ticketId())
                .map(stored -> stored.ticket())
                .filter(ticket -> desk.isSupport(ticket) && !ticket.isConversation() && isPublic(ticket, answer))
                .map(ticket -> masking.of(ticket)
                        .apply(boilerplate.remover(List.of(words)).apply(words)))
                .map(text -> KEY.matcher(text)
                        .replaceAll(key -> tickets.find(key.group(1)).isPresent() ? "(ticket)" : "$0"));
    }

    private static boolean isPublic(Ticket ticket, Experience answer) {
        return ticket.comments().stream()
                .anyMatch(comment -> comment.id().equals(answer.commentId())
                        && !comment.fromCustomer()
                        && comment.visibility() == Comment.Visibility.PUBLIC);
    }
}
