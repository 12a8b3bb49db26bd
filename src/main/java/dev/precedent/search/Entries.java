package dev.precedent.search;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.article.Articles;
import dev.precedent.article.GivenLinks;
import dev.precedent.article.StoredArticle;
import dev.precedent.common.Hashes;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.ledger.Ledger;
import dev.precedent.search.IndexEntry.Kind;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Makes the index entries of a ticket's problem and of its short attempts, and of an article's passages. */
@Component
final class Entries {
    /** A longer reply is about many things, and would make its ticket match them all. */
    private static final int SHORT_ATTEMPT = 200;

    /** The text of one entry. */
    private record Source(String id, long ownerId, Instant known, Set<Kind> kinds, SearchText text) {}

    private final Tickets tickets;
    private final Experiences experiences;
    private final Analyzer analyzer;
    private final Embedder embedder;
    private final Vectors vectors;
    private final Ledger ledger;
    private final Articles articles;
    private final GivenLinks links;
    private final Boilerplate boilerplate;

    Entries(
            Tickets tickets,
            Experiences experiences,
            Analyzer analyzer,
            Embedder embedder,
            Vectors vectors,
            Ledger ledger,
            Articles articles,
            GivenLinks links,
            Boilerplate boilerplate) {
        this.articles = articles;
        this.links = links;
        this.boilerplate = boilerplate;
        this.tickets = tickets;
        this.experiences = experiences;
        this.analyzer = analyzer;
        this.embedder = embedder;
        this.vectors = vectors;
        this.ledger = ledger;
    }

    /** @param embed whether to embed the texts that have no vector yet */
    List<IndexEntry> of(List<Long> ownerIds, boolean embed) {
        Map<Long, List<Experience>> learned = experiences.of(ownerIds);
        Set<Long> linking = links.on(ownerIds, SearchIndex.Filter.ALL.before()).stream()
                .map(GivenLinks.Given::ticketId)
                .collect(toSet());
        List<Source> sources = Stream.concat(
                        tickets.find(ownerIds).stream()
                                .filter(stored -> stored.ticket().isRecallable())
                                .flatMap(stored -> sources(
                                        stored,
                                        learned.getOrDefault(stored.id(), List.of()),
                                        linking.contains(stored.id()))),
                        articles
                                .numbered(ownerIds.stream()
                                        .map(IndexEntry::articleOf)
                                        .toList())
                                .stream()
                                .flatMap(Entries::passages))
                .toList();
        Map<String, float[]> known = currentVectors(ownerIds, sources);
        if (embed) {
            known.putAll(embed(sources.stream()
                    .filter(source -> !known.containsKey(source.id()))
                    .toList()));
        }
        return sources.stream()
                .map(source -> new IndexEntry(
                        source.id(),
                        source.ownerId(),
                        source.known(),
                        source.kinds(),
                        source.text().words(analyzer),
                        known.get(source.id())))
                .toList();
    }

    /** Forgets the vectors of texts that are gone. Another model's are ignored until they are replaced. */
    private Map<String, float[]> currentVectors(List<Long> ownerIds, List<Source> sources) {
        Map<String, SearchText> texts = sources.stream().collect(toMap(Source::id, Source::text));
        Map<String, float[]> current = new HashMap<>();
        List<String> outdated = new ArrayList<>();
        for (Vectors.Stored stored : vectors.ofOwners(ownerIds)) {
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
                        vectors.put(source.id(), source.ownerId(), text, vector);
                        byEntry.put(source.id(), vector);
                    })));
        }
        return byEntry;
    }

    private static Stream<Source> passages(StoredArticle stored) {
        List<String> passages = stored.article().passages();
        return IntStream.range(0, passages.size())
                .mapToObj(at -> new Source(
                        "a" + stored.number() + "-" + at,
                        IndexEntry.ownerOf(stored.number()),
                        Instant.EPOCH,
                        Set.of(Kind.PASSAGE),
                        new SearchText(stored.article().title(), passages.get(at))));
    }

    private Stream<Source> sources(StoredTicket stored, List<Experience> learned, boolean hasLinks) {
        Ticket ticket = stored.ticket();
        long id = stored.id();
        Set<Kind> kinds = EnumSet.of(Kind.TICKET);
        // A request that was closed as Done long ago may still be waiting for its fix.
        if (!ticket.closedAs(Resolution.FIXED) || ticket.fixVersions().isEmpty()) {
            kinds.add(Kind.UNFIXED);
        }
        if (!ticket.done()) {
            kinds.add(Kind.OPEN);
        }
        if (hasLinks || ticket.fixVersion().isPresent() || learned.stream().anyMatch(Experience::isAnswer)) {
            kinds.add(Kind.ANSWERED);
        }
        Source problem = new Source(
                Vectors.problemId(id), id, ticket.created(), kinds, boilerplate.without(SearchText.of(ticket)));
        // Two experiences can be corrected to the same words.
        Set<String> seen = new HashSet<>();
        Stream<Source> attempts = learned.stream()
                .filter(Experience::isAttempt)
                .filter(experience -> experience.isPersonsWord()
                        || (experience.commentId() != null
                                && experience.action().length() <= SHORT_ATTEMPT))
                .filter(experience -> seen.add(experience.id(id)))
                .map(experience -> new Source(
                        experience.id(id),
                        id,
                        Collections.max(List.of(ticket.created(), experience.known())),
                        kinds,
                        new SearchText(
                                ticket.summary(),
                                experience.action() + "\n" + requireNonNullElse(experience.verification(), ""))));
        return Stream.concat(Stream.of(problem), attempts);
    }
}
