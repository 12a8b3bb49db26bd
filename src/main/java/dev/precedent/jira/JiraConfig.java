package dev.precedent.jira;

import dev.precedent.common.Pem;
import java.net.URI;
import java.nio.file.Path;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.auth.CredentialsProviderBuilder;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The HTTP client behind routes/jira-http.yaml. */
@Configuration(proxyBeanMethods = false)
class JiraConfig {
    @Bean
    CloseableHttpClient jiraHttpClient(JiraSettings settings) {
        Timeout timeout = Timeout.of(settings.timeout());
        var connections = PoolingHttpClientConnectionManagerBuilder.create()
                .setMaxConnPerRoute(8)
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(timeout)
                        .setSocketTimeout(timeout)
                        .setValidateAfterInactivity(TimeValue.ofMilliseconds(200))
                        .build());
        if (!settings.ca().isEmpty()) {
            connections.setTlsSocketStrategy(
                    new DefaultClientTlsStrategy(Pem.trusting(Path.of(settings.ca()), "PRECEDENT_JIRA_CA")));
        }
        // A retry down here could repeat a write, a cookie would hide a dead token, and a redirect could carry it off.
        return through(settings.proxy())
                .setConnectionManager(connections.build())
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setResponseTimeout(timeout)
                        .setProtocolUpgradeEnabled(false)
                        .build())
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableRedirectHandling()
                .setUserAgent("Precedent")
                .build();
    }

    private static HttpClientBuilder through(JiraSettings.ProxySettings proxy) {
        if (proxy.url().isEmpty()) {
            return HttpClients.custom();
        }
        HttpHost host = HttpHost.create(URI.create(proxy.url()));
        var credentials = CredentialsProviderBuilder.create();
        if (!proxy.user().isEmpty()) {
            credentials.add(host, proxy.user(), proxy.password().value().toCharArray());
        }
        return HttpClients.custom().setProxy(host).setDefaultCredentialsProvider(credentials.build());
    }
}
