package dev.precedent.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.intake.Histories;
import dev.precedent.ledger.Ledger;
import dev.precedent.support.RealElasticsearch;
import dev.precedent.support.TestHub;
import dev.precedent.ticket.Ticket;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RebuildIT {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void recallAnswersWhileTheIndexIsBuiltAgainAndChangesMeanwhileAreKept(boolean elasticsearch, @TempDir Path data)
            throws Exception {
        try (TestHub hub = new TestHub(data)
                .set(elasticsearch ? RealElasticsearch.SERVER.settings() : Map.of())
                .start()) {
            hub.put("tickets/A-1", "{'summary': 'Cannot log in, password is rejected'}");
            // More than one batch, with one text, which is embedded once.
            hub.part(Ledger.class)
                    .run(() -> IntStream.range(0, 1100)
                            .forEach(n -> hub.part(Histories.class)
                                    .accept(List.of(new Ticket(
                                            "B-" + n,
                                            null,
                                            Ticket.Origin.API,
                                            "Chart colours are pale",
                                            "",
                                            new Ticket.People(null, null, null),
                                            Instant.EPOCH,
                                            Instant.EPOCH,
                                            null,
                                            null,
                                            List.of(),
                                            List.of(),
                                            List.of(),
                                            List.of(),
                                            List.of(),
                                            false)))));
            hub.settle();
            SearchIndex index = hub.part(SearchIndex.class);
            index.replace(
                    List.of(9999L),
                    List.of(new IndexEntry(
                            "t9999",
                            9999,
                            Instant.EPOCH,
                            Set.of(IndexEntry.Kind.TICKET),
                            new Words(List.of("ghost"), List.of()),
                            null)));

            Rebuild rebuild = hub.part(Rebuild.class);
            rebuild.ask();
            int changes = 0;
            do {
                hub.put("tickets/B-0", "{'summary': 'Printer jams %d'}".formatted(++changes));
                assertThat(hub.recall("Password rejected at login")).startsWith("A-1");
            } while (rebuild.remaining() > 0);
            hub.settle();

            assertThat(index.byKeywords(Map.of("ghost", 1f), SearchIndex.Filter.ALL, 5))
                    .isEmpty();
            assertThat(index.byKeywords(Map.of("chart", 1f), SearchIndex.Filter.ALL, 2000))
                    .hasSize(1099);
            assertThat(index.byKeywords(Map.of("printer", 1f), SearchIndex.Filter.ALL, 5))
                    .singleElement()
                    .satisfies(hit -> assertThat(hit.words().weighted())
                            .isEqualTo(hub.part(Entries.class)
                                    .of(List.of(hit.ownerId()), false)
                                    .get(0)
                                    .words()
                                    .weighted()));
            assertThat(hub.problems()).isEmpty();
            assertThat(data.resolve("index-next")).doesNotExist();
        }
    }
}
