package dev.precedent.elasticsearch;

import dev.precedent.common.Urls;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.elasticsearch}; with a URL, Elasticsearch takes Lucene's place. */
public record ElasticsearchSettings(@DefaultValue("") String url) {
    public ElasticsearchSettings {
        url = Urls.base(url, "PRECEDENT_ELASTICSEARCH_URL");
    }

    public boolean isSet() {
        return !url.isEmpty();
    }
}
