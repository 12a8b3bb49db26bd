package dev.precedent.elasticsearch;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.hub.Hub;
import dev.precedent.hub.Role;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.State;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchIndexContract;
import dev.precedent.support.RealElasticsearch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ElasticsearchIndexIT extends SearchIndexContract {
    private static Hub hub;

    @BeforeAll
    static void connect(@TempDir Path data) {
        // A guest runs the routes to Elasticsearch, but no indexer that would rebuild the index under the tests.
        hub = Hub.start(
                DataFolder.open(data),
                new Hub.Launch(
                        Role.GUEST,
                        RealElasticsearch.SERVER.settings().entrySet().stream()
                                .collect(toMap(setting -> "precedent." + setting.getKey(), Map.Entry::getValue))));
    }

    @AfterAll
    static void disconnect() {
        hub.close();
    }

    @Override
    protected SearchIndex index() {
        return hub.get(SearchIndex.class);
    }

    @Test
    void aWriteThatArrivesLateCannotUndoALaterOne() {
        index().replace(List.of(1L), List.of(entry("t1", 1, null, "new")));
        State state = hub.get(State.class);
        long turn = state.get("index.turn", Long.class).orElseThrow();
        state.put("index.turn", turn - 2);
        assertThatThrownBy(() -> index().replace(List.of(1L), List.of(entry("t1", 1, null, "old"))))
                .hasMessageContaining("version_conflict");
        state.put("index.turn", turn);
        assertThat(keywords("new")).containsExactly("t1");
    }
}
