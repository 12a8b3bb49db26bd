package dev.precedent.advice;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.StoredExperience;
import dev.precedent.reading.Quote;
import dev.precedent.reading.Signs;
import dev.precedent.search.Boilerplate;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Drafts a reply for the agent to edit, from what agents have already said to customers. Nothing ever sends it. */
@Component
final class ReplyDrafter {
    private final Experiences experiences;
    private final Tickets tickets;
    private final Desk desk;
    private final CrossCustomer masking;
    private final Boilerplate boilerplate;
    private final Particulars particulars;

    ReplyDrafter(
            Experiences experiences,
            Tickets tickets,
            Desk desk,
            CrossCustomer masking,
            Boilerplate boilerplate,
            Particulars particulars) {
        this.experiences = experiences;
        this.tickets = tickets;
        this.desk = desk;
        this.masking = masking;
        this.boilerplate = boilerplate;
        this.particulars = particulars;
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
        // English courtesies would jar around another language.
        if (answer.isPresent() && !answer.get().matches("(?is).*\\b(?:the|and|your?|please|to|it)\\b.*")) {
            return Optional.of(answer.get() + (reading.isEmpty() ? "" : "\n" + reading));
        }
        String body = (answer.orElse("") + (reading.isEmpty() ? "" : "\n\nThis may help:" + reading)).strip();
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
                .map(particulars::removedFrom)
                .filter(left -> left.length() > words.length() / 2 || Signs.remedyIn(left) >= 0.5)
                .map(StringUtils::capitalize);
    }

    private static boolean isPublic(Ticket ticket, Experience answer) {
        return ticket.comments().stream()
                .anyMatch(comment -> comment.id().equals(answer.commentId())
                        && !comment.fromCustomer()
                        && comment.visibility() == Comment.Visibility.PUBLIC);
    }
}
