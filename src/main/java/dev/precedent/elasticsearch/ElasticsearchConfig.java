package dev.precedent.elasticsearch;

import dev.precedent.common.Pem;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.routing.Routes;
import dev.precedent.search.SearchIndex;
import java.net.URI;
import java.nio.file.Path;
import javax.net.ssl.SSLContext;
import org.apache.camel.component.es.ElasticsearchComponent;
import org.apache.http.Header;
import org.apache.http.HttpHost;
import org.apache.http.message.BasicHeader;
import org.elasticsearch.client.RestClient;
import org.elasticsearch.client.RestClientBuilder;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** One client serves the routes and the index's own housekeeping. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnBooleanProperty("hub.elasticsearch")
class ElasticsearchConfig {
    private static final String TURN = "index.turn";

    @Bean
    RestClient elasticsearchClient(ElasticsearchSettings settings) {
        URI url = URI.create(settings.url());
        RestClientBuilder client = RestClient.builder(new HttpHost(url.getHost(), url.getPort(), url.getScheme()))
                .setRequestConfigCallback(
                        request -> request.setConnectTimeout(5_000).setSocketTimeout(60_000));
        settings.authorization()
                .ifPresent(value -> client.setDefaultHeaders(new Header[] {new BasicHeader("Authorization", value)}));
        if (!settings.ca().isEmpty()) {
            SSLContext trust = Pem.trusting(Path.of(settings.ca()), "PRECEDENT_ELASTICSEARCH_CA");
            client.setHttpClientConfigCallback(http -> http.setSSLContext(trust));
        }
        return (url.getRawPath().isEmpty() ? client : client.setPathPrefix(url.getRawPath())).build();
    }

    @Bean
    ElasticsearchComponent elasticsearch(RestClient client) {
        ElasticsearchComponent component = new ElasticsearchComponent();
        component.setClient(client);
        return component;
    }

    @Bean
    SearchIndex searchIndex(
            RestClient client,
            Routes routes,
            ElasticsearchSettings settings,
            Ledger ledger,
            State state,
            DataFolder folder) {
        if (folder.owned()) {
            folder.deleteIndex();
        }
        // A node that has lost the index to another gets no turn, since the ledger refuses its writes.
        return new ElasticsearchIndex(
                client,
                routes,
                "precedent-" + state.indexId(),
                settings.shards(),
                () -> ledger.write(() -> {
                    long turn = state.get(TURN, Long.class).orElse(0L) + 1;
                    state.put(TURN, turn);
                    return turn;
                }));
    }
}
