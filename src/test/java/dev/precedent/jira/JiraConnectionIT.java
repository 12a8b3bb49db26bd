package dev.precedent.jira;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.precedent.common.Json;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.JiraTest;
import dev.precedent.support.Ports;
import dev.precedent.support.TestHub;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JiraConnectionIT extends JiraTest {
    @BeforeEach
    void cloud() {
        on(Flavour.CLOUD);
    }

    @Test
    void aScopedTokenGoesThroughTheGatewayButLinksLeadToTheSite() {
        hub.set("jira.url", desk.jira.url() + "/ex/jira/1234-abcd");
        startWithPrecedent();
        assertThat(desk.notes(advised("Birch")).get(0).path("body").asString())
                .contains("|" + desk.jira.url() + "/browse/SUP-1]");
    }

    @Test
    void requestsGoThroughTheProxy() {
        // Nothing listens at Jira's address, and the simulation answers requests in a proxy's form too.
        hub.set("jira.url", "http://127.0.0.1:" + Ports.free()).set("jira.proxy.url", desk.jira.url());
        startWithPrecedent();
        assertThat(desk.note(advised("Birch"))).contains("SUP-1");

        desk.intercept((call, next) -> Call.Reply.of(407, null));
        awaitProblem("PRECEDENT_JIRA_PROXY_USER");
    }

    @Test
    void aPrivateAuthorityIsTrustedOnlyWhenNamed(@TempDir Path folder) throws Exception {
        Path store = folder.resolve("server.p12");
        assertThat(new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "keytool")
                                        .toString(),
                                "-genkeypair",
                                "-alias",
                                "jira",
                                "-keyalg",
                                "EC",
                                "-dname",
                                "CN=test",
                                "-ext",
                                "san=ip:127.0.0.1",
                                "-keystore",
                                store.toString(),
                                "-storepass",
                                "secret")
                        .start()
                        .waitFor())
                .isZero();
        KeyStore keys = KeyStore.getInstance(store.toFile(), "secret".toCharArray());
        Path pem = Files.writeString(
                folder.resolve("ca.pem"),
                "-----BEGIN CERTIFICATE-----\n"
                        + Base64.getMimeEncoder()
                                .encodeToString(keys.getCertificate("jira").getEncoded())
                        + "\n-----END CERTIFICATE-----\n");
        HttpsServer front = tlsInFrontOfJira(keys);
        try {
            desk.old("SUP-1", "Acme", "Hello");
            hub.set("jira.url", "https://127.0.0.1:" + front.getAddress().getPort())
                    .start();
            awaitProblem("certificate is not trusted", "PRECEDENT_JIRA_CA");

            hub.set("jira.ca", pem.toString()).start();
            awaitTickets(1);
            assertThatThrownBy(hub.set("jira.ca", store.toString())::start)
                    .hasMessageContaining("PRECEDENT_JIRA_CA must name a PEM file");
        } finally {
            front.stop(0);
        }
    }

    private HttpsServer tlsInFrontOfJira(KeyStore keys) throws IOException, GeneralSecurityException {
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(keys, "secret".toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        HttpsServer server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        server.createContext("/", exchange -> {
            try (exchange) {
                TestHub.Reply reply = TestHub.request(
                        desk.jira.url() + exchange.getRequestURI(),
                        "GET",
                        new byte[0],
                        Map.of("Authorization", exchange.getRequestHeaders().getFirst("Authorization")));
                exchange.sendResponseHeaders(reply.status(), 0);
                exchange.getResponseBody().write(Json.MAPPER.writeValueAsBytes(reply.json()));
            }
        });
        server.start();
        return server;
    }
}
