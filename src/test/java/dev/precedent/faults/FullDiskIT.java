package dev.precedent.faults;

import static dev.precedent.support.TestHub.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.hub.Hub;
import dev.precedent.ledger.Ledger;
import dev.precedent.search.IndexAudit;
import dev.precedent.support.Jar;
import dev.precedent.support.TestHub;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** On a real, small file system, which the hub's process mounts for itself in a namespace of its own. */
@Tag("system-packages")
class FullDiskIT {
    @Test
    void aFullDiskRefusesWritesWithoutDamageAndTheHubGoesOnWhenThereIsRoom(@TempDir Path folder) throws Exception {
        Path disk = Files.createDirectory(folder.resolve("disk"));
        Jar jar = Jar.unpacked(folder)
                .under(
                        "unshare",
                        "--user",
                        "--map-root-user",
                        "--mount",
                        "sh",
                        "-c",
                        "mount -t tmpfs -o size=80m none disk && head -c 72m /dev/zero > disk/ballast && exec \"$@\"",
                        "sh");
        try (Node node = new Node(jar, disk.resolve("data")).launch()) {
            node.awaitReady();
            String ticket = Json.write(Map.of("summary", "Blank invoice", "description", "CANARYWORD ".repeat(10_000)));
            int stored = 0;
            TestHub.Reply reply = node.api("PUT", "tickets/A-0", ticket);
            while (reply.status() == 202) {
                stored++;
                reply = node.api("PUT", "tickets/A-" + stored, ticket);
            }
            assertThat(stored).isPositive();
            assertThat(reply.status()).isEqualTo(503);
            assertThat(reply.json().path("detail").asString()).containsPattern("disk.*full");

            Path seen = Path.of("/proc/" + node.process().pid() + "/root" + disk);
            Files.delete(seen.resolve("ballast"));
            assertThat(node.api("PUT", "tickets/A-" + stored, ticket).status()).isEqualTo(202);
            List<Integer> whole = List.of(stored + 1, 0, 0, 0);
            eventually(() -> {
                JsonNode status = node.api("GET", "status", "").json();
                assertThat(List.of(
                                status.path("tickets").asInt(),
                                status.path("pending").asInt(),
                                status.path("failed").asInt(),
                                status.path("problems").size()))
                        .as(status.toString())
                        .isEqualTo(whole);
            });
            assertThat(node.log()).containsPattern("disk.*full").doesNotContain("CANARYWORD");

            FileSystemUtils.copyRecursively(seen.resolve("data"), folder.resolve("copy"));
        }
        try (Hub copy = Hub.visit(folder.resolve("copy"), TestHub.IGNORED.toArray(String[]::new))) {
            assertThat(copy.get(Ledger.class).isIntact()).isTrue();
            IndexAudit.assertEqualToLedger(copy);
        }
    }
}
