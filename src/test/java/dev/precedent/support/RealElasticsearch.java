package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** Elastic's own server, which Maven unpacks. One is shared by all tests, and stops with them. */
public final class RealElasticsearch {
    private static String url;

    private RealElasticsearch() {}

    public static synchronized String url() {
        if (url == null) {
            try {
                url = start();
            } catch (IOException | InterruptedException e) {
                throw new AssertionError("Elasticsearch did not start", e);
            }
        }
        return url;
    }

    private static String start() throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("precedent-elasticsearch");
        try (Stream<Path> unpacked = Files.list(Path.of("target/elasticsearch"))) {
            FileSystemUtils.copyRecursively(unpacked.findFirst().orElseThrow(), home);
        }
        int port = Ports.free();
        List<String> command = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            // Elasticsearch refuses to run as root.
            assertThat(new ProcessBuilder("chown", "-R", "nobody", home.toString())
                            .inheritIO()
                            .start()
                            .waitFor())
                    .isZero();
            command.addAll(List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"));
        }
        command.addAll(List.of(
                "bash",
                "bin/elasticsearch",
                "-Ediscovery.type=single-node",
                "-Expack.security.enabled=false",
                "-Enetwork.host=127.0.0.1",
                "-Ehttp.port=" + port,
                "-Etransport.port=" + Ports.free(),
                "-Ecluster.routing.allocation.disk.threshold_enabled=false"));
        assertThat(home.resolve("bin/elasticsearch-cli").toFile().setExecutable(true, false))
                .isTrue();
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target/elasticsearch.log").toFile());
        builder.environment().put("ES_JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("ES_JAVA_OPTS", "-Xms512m -Xmx512m -XX:TieredStopAtLevel=1");
        Process server = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.descendants().forEach(ProcessHandle::destroyForcibly);
            server.destroyForcibly().onExit().join();
            FileSystemUtils.deleteRecursively(home.toFile());
        }));
        String address = "http://127.0.0.1:" + port;
        TestHub.eventually(() -> assertThat(TestHub.request(address + "/_cluster/health", "GET", new byte[0], Map.of())
                        .status())
                .as("see target/elasticsearch.log")
                .isEqualTo(200));
        return address;
    }
}
