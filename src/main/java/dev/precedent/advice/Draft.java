package dev.precedent.advice;

import static java.util.stream.Collectors.toMap;

import dev.precedent.brief.BriefLine;
import dev.precedent.common.Hashes;
import dev.precedent.recall.Neighbours;
import dev.precedent.search.SearchText;
import dev.precedent.text.Line;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.StoredTicket;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A note in the making: the short form of a recommendation.
 *
 * @param about the lines of the customer's brief that matter
 * @param dismissed whether an agent has called its note no help
 * @param command the latest one on the ticket, which the note answers
 */
public record Draft(
        StoredTicket ticket,
        Neighbours near,
        Asking asking,
        Evidence evidence,
        List<BriefLine> about,
        boolean dismissed,
        Commands.@Nullable Command command,
        @Nullable Suggestion suggestion) {

    boolean isEmpty() {
        return !evidence.confident() && !dismissed;
    }

    /** Whether the language model would have any ticket to go on. */
    boolean isWorthSuggesting() {
        return evidence.hasTickets() && !dismissed;
    }

    SearchText problem() {
        return SearchText.of(ticket.ticket());
    }

    /** Changes when the model's suggestion could. */
    String question() {
        return Hashes.of(problem().title(), problem().body(), Line.plain(Wording.evidence(evidence)));
    }

    List<Citation> sources() {
        return Stream.concat(evidence.sources().stream(), about.stream().flatMap(line -> line.tickets().stream()))
                .filter(source -> source.id() != ticket.id())
                .collect(toMap(Citation::id, source -> source, (first, again) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
    }

    Draft with(@Nullable Suggestion said) {
        return new Draft(ticket, near, asking, evidence, about, dismissed, command, said);
    }
}
