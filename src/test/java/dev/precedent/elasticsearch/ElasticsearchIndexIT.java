package dev.precedent.elasticsearch;

import dev.precedent.hub.Hub;
import dev.precedent.hub.Role;
import dev.precedent.ledger.DataFolder;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchIndexContract;
import dev.precedent.support.RealElasticsearch;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

class ElasticsearchIndexIT extends SearchIndexContract {
    private static Hub hub;

    @BeforeAll
    static void connect(@TempDir Path data) {
        // A guest runs the routes to Elasticsearch, but no indexer that would rebuild the index under the tests.
        hub = Hub.start(
                DataFolder.open(data),
                new Hub.Launch(Role.GUEST, Map.of("precedent.elasticsearch.url", RealElasticsearch.url())));
    }

    @AfterAll
    static void disconnect() {
        hub.close();
    }

    @Override
    protected SearchIndex index() {
        return hub.get(SearchIndex.class);
    }
}
