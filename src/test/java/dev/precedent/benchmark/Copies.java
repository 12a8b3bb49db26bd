package dev.precedent.benchmark;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Excerpt;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.search.Embedder;
import dev.precedent.search.IndexBacklog;
import dev.precedent.search.Likeness;
import dev.precedent.search.SearchText;
import dev.precedent.search.Vectors;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Grows a data folder tenfold. Each new ticket mixes the words of two real ones and gets a mix of their vectors, since
 * embedding that many would take most of an hour. The hub indexes them when it next starts.
 */
final class Copies {
    private static final int TIMES = 9;
    private static final int AT_ONCE = 1000;

    private final Random random = new Random(1);

    private Copies() {}

    static void add(Path data, Corpus corpus, Embedder embedder) {
        new Copies().write(data, corpus.tickets(), embedder);
    }

    private void write(Path data, List<Ticket> originals, Embedder embedder) {
        try (Ledger ledger = Ledger.open(data.resolve("ledger.db"))) {
            Tickets tickets = new Tickets(ledger);
            Vectors vectors = new Vectors(ledger, embedder);
            IndexBacklog backlog = new IndexBacklog(ledger, new State(ledger));
            List<Ticket> real = originals.stream().filter(Ticket::isRecallable).toList();
            List<float[]> embedded = real.stream()
                    .map(ticket ->
                            vectors.find(SearchText.of(ticket).forVector()).orElseThrow())
                    .toList();
            for (int from = 0; from < TIMES * real.size(); from += AT_ONCE) {
                IntStream batch = IntStream.range(from, Math.min(TIMES * real.size(), from + AT_ONCE));
                ledger.run(() -> batch.forEach(n -> {
                    int one = n % real.size();
                    int other = random.nextInt(real.size());
                    Ticket copy = mix("COPY-" + n, real.get(one), real.get(other));
                    float[] vector = Likeness.middle(List.of(
                            embedded.get(one),
                            embedded.get(one),
                            embedded.get(other),
                            noise(embedded.get(one).length)));
                    tickets.storeIfNew(copy).ifPresent(id -> {
                        vectors.put(
                                Vectors.problemId(id), id, SearchText.of(copy).forVector(), vector);
                        backlog.add(id);
                    });
                }));
            }
        }
    }

    private Ticket mix(String key, Ticket one, Ticket other) {
        return new Ticket(
                key,
                null,
                Ticket.Origin.EXPORT,
                mix(one.summary(), other.summary()),
                mix(one.description(), other.description()),
                one.people(),
                other.created(),
                other.created(),
                null,
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                false);
    }

    private String mix(String one, String other) {
        return some(one, 0.67) + " " + some(other, 0.33);
    }

    private String some(String text, double share) {
        return Stream.of(Excerpt.head(text, 4000).split(" ", -1))
                .filter(word -> random.nextDouble() < share)
                .collect(joining(" "));
    }

    private float[] noise(int dimensions) {
        float[] noise = new float[dimensions];
        for (int i = 0; i < dimensions; i++) {
            noise[i] = (float) (random.nextGaussian() / Math.sqrt(dimensions));
        }
        return noise;
    }
}
