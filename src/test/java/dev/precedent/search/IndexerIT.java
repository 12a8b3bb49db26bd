package dev.precedent.search;

import static dev.precedent.support.TestHub.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.Ports;
import dev.precedent.support.RealElasticsearch;
import dev.precedent.support.ScriptedServer;
import dev.precedent.support.TestHub;
import java.io.IOException;
import java.nio.file.Path;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

class IndexerIT {
    private static final String BY_MEANING = "Authentication failure with valid credentials";

    @Test
    void aLostOrSwappedIndexIsRebuiltFromTheLedger(@TempDir Path data) throws IOException {
        try (TestHub hub = new TestHub(data).start()) {
            hub.put("tickets/A-1", "{'summary': 'Cannot log in, password is rejected'}");
            hub.settle();
            hub.close();
            FileSystemUtils.deleteRecursively(data.resolve("index"));
            hub.start().settle();
            assertThat(hub.recall(BY_MEANING)).containsExactly("A-1");

            hub.set(RealElasticsearch.SERVER.settings()).start();
            hub.put("tickets/A-2", "{'summary': 'Chart colours are too pale'}");
            hub.settle();
            JsonNode onElasticsearch = hub.post("recall", "{'summary': 'Login password rejected'}");

            hub.set("elasticsearch.url", "").start().settle();
            JsonNode onLucene = hub.post("recall", "{'summary': 'Login password rejected'}");
            assertThat(TestHub.texts(onLucene.path("matches"), "key")).containsExactly("A-1", "A-2");
            assertThat(onLucene.at("/matches/0/confidence").asDouble())
                    .isCloseTo(onElasticsearch.at("/matches/0/confidence").asDouble(), Offset.offset(1e-4));
        }
    }

    @Test
    void withElasticsearchDownIntakeGoesOnAndTheStatusSaysSo(@TempDir Path data) {
        try (TestHub hub = new TestHub(data)
                .set("elasticsearch.url", "http://127.0.0.1:" + Ports.free())
                .start()) {
            hub.put("tickets/A-1", "{'summary': 'Cannot log in, password is rejected'}");
            eventually(() -> assertThat(hub.status().path("tickets").asInt()).isEqualTo(1));
            assertThat(hub.problems()).contains("Elasticsearch cannot be reached");
            assertThat(hub.send("POST", "recall", "{'summary': 'log in'}").status())
                    .isEqualTo(503);

            hub.set(RealElasticsearch.SERVER.settings()).start().settle();
            assertThat(hub.recall(BY_MEANING)).containsExactly("A-1");
        }
    }

    @Test
    void aModelThatFailsItsChecksumIsNotUsedAndKeywordsGoOnWithAWarning(@TempDir Path data, @TempDir Path cache)
            throws IOException {
        try (ScriptedServer modelHub = new ScriptedServer();
                TestHub hub = new TestHub(data);
                TestHub later = new TestHub(data)) {
            modelHub.answer(200, "not a model");
            hub.set("embedding.hub", modelHub.url())
                    .set("embedding.cache", cache.toString())
                    .set("embedding.folder", "")
                    .start();
            hub.put("tickets/A-1", "{'summary': 'Cannot log in, password is rejected'}");
            hub.settle();
            assertThat(hub.problems()).contains("keywords only", "SHA-256");
            assertThat(hub.post("recall", "{'summary': 'Password rejected, cannot log in'}")
                            .path("confident")
                            .booleanValue())
                    .isTrue();
            assertThat(hub.recall(BY_MEANING)).isEmpty();
            hub.close();

            later.start().settle();
            assertThat(later.recall(BY_MEANING)).containsExactly("A-1");
        }
    }

    @Test
    void wrongCredentialsAndAnUnknownCertificateAreNamed(@TempDir Path data) {
        try (TestHub hub = new TestHub(data)
                .set(RealElasticsearch.SERVER.settings())
                .set("elasticsearch.password", "hush")
                .start()) {
            assertThat(hub.problems())
                    .contains("401", "PRECEDENT_ELASTICSEARCH_USER")
                    .doesNotContain("hush");
            assertThat(hub.set("elasticsearch.ca", "").start().problems()).contains("_CA", "certif");
        }
    }

    /** The server in these tests lacks a module that it needs to issue one. */
    @Test
    void anApiKeyIsSentAsElasticsearchExpectsIt(@TempDir Path data) throws IOException {
        try (ScriptedServer server = new ScriptedServer();
                TestHub hub = new TestHub(data)) {
            hub.set("elasticsearch.url", server.url())
                    .set("elasticsearch.api-key", "aWQ6a2V5")
                    .start();
            assertThat(server.headers.get(0).getFirst("Authorization")).isEqualTo("ApiKey aWQ6a2V5");
        }
    }
}
