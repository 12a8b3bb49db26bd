package dev.precedent.elasticsearch;

import dev.precedent.ledger.State;
import dev.precedent.routing.Routes;
import dev.precedent.search.SearchIndex;
import java.net.URI;
import org.apache.camel.component.es.ElasticsearchComponent;
import org.apache.http.HttpHost;
import org.elasticsearch.client.RestClient;
import org.elasticsearch.client.RestClientBuilder;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** One client serves the routes and the index's own housekeeping. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnBooleanProperty("hub.elasticsearch")
class ElasticsearchConfig {
    @Bean
    RestClient elasticsearchClient(ElasticsearchSettings settings) {
        URI url = URI.create(settings.url());
        RestClientBuilder client = RestClient.builder(new HttpHost(url.getHost(), url.getPort(), url.getScheme()))
                .setRequestConfigCallback(
                        request -> request.setConnectTimeout(5_000).setSocketTimeout(60_000));
        return (url.getRawPath().isEmpty() ? client : client.setPathPrefix(url.getRawPath())).build();
    }

    @Bean
    ElasticsearchComponent elasticsearch(RestClient client) {
        ElasticsearchComponent component = new ElasticsearchComponent();
        component.setClient(client);
        return component;
    }

    @Bean
    SearchIndex searchIndex(RestClient client, Routes routes, State state) {
        return new ElasticsearchIndex(client, routes, "precedent-" + state.ledgerId());
    }
}
