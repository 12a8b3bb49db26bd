package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.common.Pem;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.security.crypto.bcrypt.BCrypt;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** Elastic's own server, which Maven unpacks. */
public final class RealElasticsearch extends Server {
    public static final RealElasticsearch SERVER = new RealElasticsearch();
    private final HttpClient http = HttpClient.newBuilder()
            .sslContext(Pem.trusting(TestCertificate.SERVERS.file(), ""))
            .build();

    private RealElasticsearch() {
        super("elasticsearch");
        unchecked(() -> {
            try (Stream<Path> unpacked = Files.list(Jar.BUILT.resolveSibling("elasticsearch"))) {
                FileSystemUtils.copyRecursively(unpacked.findFirst().orElseThrow(), home);
            }
            return home.resolve("bin/elasticsearch-cli").toFile().setExecutable(true, false);
        });
        write("config/key.pem", TestCertificate.SERVERS.key());
        write("config/certificate.pem", TestCertificate.SERVERS.certificate());
        write("config/users", "hub:" + BCrypt.hashpw(PASSWORD, BCrypt.gensalt("$2a", 4)) + "\n");
        write("config/users_roles", "hub:hub\n");
        // The privileges that docs/operations.md asks for.
        write("config/roles.yml", "hub: {indices: [{names: ['precedent-*'], privileges: [manage, read, write]}]}\n");
    }

    @Override
    public Map<String, String> settings() {
        start();
        return Map.of(
                "elasticsearch.url",
                url(),
                "elasticsearch.user",
                "hub",
                "elasticsearch.password",
                PASSWORD,
                "elasticsearch.ca",
                TestCertificate.SERVERS.file().toString());
    }

    @Override
    protected ProcessBuilder command() {
        ProcessBuilder server = unprivileged(
                "bash",
                "bin/elasticsearch",
                "-Ediscovery.type=single-node",
                "-Enetwork.host=127.0.0.1",
                "-Ehttp.port=" + port,
                "-Etransport.port=" + Ports.free(),
                "-Ecluster.routing.allocation.disk.threshold_enabled=false",
                "-Expack.security.enabled=true",
                "-Expack.security.http.ssl.enabled=true",
                "-Expack.security.http.ssl.key=key.pem",
                "-Expack.security.http.ssl.certificate=certificate.pem");
        server.environment().put("ES_JAVA_HOME", System.getProperty("java.home"));
        server.environment().put("ES_JAVA_OPTS", "-Xms512m -Xmx512m -XX:TieredStopAtLevel=1");
        return server;
    }

    @Override
    protected void probe() throws Exception {
        get("/precedent-*/_count");
    }

    public JsonNode get(String path) throws IOException, InterruptedException {
        HttpResponse<String> reply = http.send(
                HttpRequest.newBuilder(URI.create(url() + path))
                        .timeout(Duration.ofSeconds(30))
                        .header("Authorization", Signing.basic("hub", PASSWORD))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
        return Json.MAPPER.readTree(reply.body());
    }

    private String url() {
        return "https://127.0.0.1:" + port;
    }
}
