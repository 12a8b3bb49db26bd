package dev.precedent.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Pem;
import dev.precedent.common.Secret;
import dev.precedent.common.Urls;
import java.util.Base64;
import java.util.Optional;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings under {@code precedent.elasticsearch}; with a URL, Elasticsearch takes Lucene's place.
 *
 * @param apiKey in the encoded form that Elasticsearch gives
 * @param shards of the next index that is built
 */
public record ElasticsearchSettings(
        @DefaultValue("") String url,
        @DefaultValue("") String user,
        @DefaultValue("") Secret password,
        @DefaultValue("") Secret apiKey,
        @DefaultValue("") String ca,
        @DefaultValue("1") int shards) {
    public ElasticsearchSettings {
        url = Urls.base(url, "PRECEDENT_ELASTICSEARCH_URL");
        user = user.strip();
        Pem.requireFile(ca, "PRECEDENT_ELASTICSEARCH_CA");
        if (user.isEmpty() == password.isSet() || (apiKey.isSet() && password.isSet())) {
            throw new InvalidInput("set PRECEDENT_ELASTICSEARCH_USER and _PASSWORD together, or else _API_KEY alone");
        }
        if (!ca.isEmpty() && url.startsWith("http:")) {
            throw new InvalidInput(
                    "PRECEDENT_ELASTICSEARCH_CA is set, so PRECEDENT_ELASTICSEARCH_URL must start with https");
        }
        if (shards < 1 || shards > 1024) {
            throw new InvalidInput("PRECEDENT_ELASTICSEARCH_SHARDS must be from 1 to 1024");
        }
    }

    public boolean isSet() {
        return !url.isEmpty();
    }

    Optional<String> authorization() {
        return apiKey.isSet()
                ? Optional.of("ApiKey " + apiKey.value())
                : Optional.of("Basic "
                                + Base64.getEncoder().encodeToString((user + ":" + password.value()).getBytes(UTF_8)))
                        .filter(header -> password.isSet());
    }
}
