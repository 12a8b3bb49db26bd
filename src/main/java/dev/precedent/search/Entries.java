package dev.precedent.search;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.precedent.common.Hashes;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Makes the index entries of tickets: one for the problem, and one for each attempt. */
@Component
final class Entries {
    /** The text of one entry. */
    private record Source(String id, long ticketId, Instant known, boolean fixed, SearchText text) {}

    private final Tickets tickets;
    private final Experiences experiences;
    private final Analyzer analyzer;
    private final Embedder embedder;
    private final Vectors vectors;
    private final Ledger ledger;

    Entries(
            Tickets tickets,
            Experiences experiences,
            Analyzer analyzer,
            Embedder embedder,
            Vectors vectors,
            Ledger ledger) {
        this.tickets = tickets;
        this.experiences = experiences;
        this.analyzer = analyzer;
        this.embedder = embedder;
        this.vectors = vectors;
        this.ledger = ledger;
    }

    /** @param embed whether to embed the texts that have no vector yet */
    List<IndexEntry> of(List<Long> ticketIds, boolean embed) {
        Map<Long, List<Experience>> learned = experiences.of(ticketIds);
        List<Source> sources = tickets.find(ticketIds).stream()
                .filter(stored -> stored.ticket().isRecallable())
                .flatMap(stored -> sources(stored, learned.getOrDefault(stored.id(), List.of())))
                .toList();
        Map<String, float[]> known = currentVectors(ticketIds, sources);
        if (embed) {
            known.putAll(embed(sources.stream()
                    .filter(source -> !known.containsKey(source.id()))
                    .toList()));
        }
        return sources.stream()
                .map(source -> new IndexEntry(
                        source.id(),
                        source.ticketId(),
                        source.known(),
                        source.fixed(),
                        source.text().words(analyzer),
                        known.get(source.id())))
                .toList();
    }

    /** Forgets the vectors of texts that are gone. Another model's are ignored until they are replaced. */
    private Map<String, float[]> currentVectors(List<Long> ticketIds, List<Source> sources) {
        Map<String, SearchText> texts = sources.stream().collect(toMap(Source::id, Source::text));
        Map<String, float[]> current = new HashMap<>();
        List<String> outdated = new ArrayList<>();
        for (Vectors.Stored stored : vectors.ofTickets(ticketIds)) {
            SearchText text = texts.get(stored.entryId());
            if (text == null || !stored.textHash().equals(Hashes.of(text.forVector()))) {
                outdated.add(stored.entryId());
            } else if (stored.model().equals(embedder.model())) {
                current.put(stored.entryId(), stored.vector());
            }
        }
        if (!outdated.isEmpty()) {
            ledger.run(() -> outdated.forEach(vectors::forget));
        }
        return current;
    }

    private Map<String, float[]> embed(List<Source> sources) {
        Map<String, List<Source>> byText =
                sources.stream().collect(groupingBy(source -> source.text().forVector()));
        Map<String, float[]> embedded = List.copyOf(byText.keySet()).parallelStream()
                .collect(toMap(text -> text, text -> vectors.find(text).orElseGet(() -> embedder.embed(text))));
        Map<String, float[]> byEntry = new HashMap<>();
        if (!embedded.isEmpty()) {
            ledger.run(() -> embedded.forEach((text, vector) -> requireNonNull(byText.get(text))
                    .forEach(source -> {
                        vectors.put(source.id(), source.ticketId(), text, vector);
                        byEntry.put(source.id(), vector);
                    })));
        }
        return byEntry;
    }

    private static Stream<Source> sources(StoredTicket stored, List<Experience> learned) {
        Ticket ticket = stored.ticket();
        long id = stored.id();
        // A request that was closed as Done long ago may still be waiting for its fix.
        boolean fixed =
                ticket.closedAs(Resolution.FIXED) && !ticket.fixVersions().isEmpty();
        Source problem = new Source(Vectors.problemId(id), id, ticket.created(), fixed, SearchText.of(ticket));
        // Two experiences can be corrected to the same words.
        Set<String> seen = new HashSet<>();
        Stream<Source> attempts = learned.stream()
                .filter(Experience::isAttempt)
                .filter(experience -> seen.add(experience.id(id)))
                .map(experience -> new Source(
                        experience.id(id),
                        id,
                        Collections.max(List.of(ticket.created(), experience.known())),
                        fixed,
                        new SearchText(
                                ticket.summary(),
                                experience.action() + "\n" + requireNonNullElse(experience.verification(), ""))));
        return Stream.concat(Stream.of(problem), attempts);
    }
}
