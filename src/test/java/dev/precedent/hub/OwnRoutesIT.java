package dev.precedent.hub;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.TestHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnRoutesIT {
    @Test
    void aUsersOwnRouteRunsBesideTheBuiltInOnes(@TempDir Path data, @TempDir Path routes, @TempDir Path out)
            throws IOException {
        try (TestHub hub = new TestHub(data).set("routes", routes.toString())) {
            assertThat(hub.start().problems()).as("an empty folder is fine").isEmpty();
            Files.writeString(routes.resolve("hello.yaml"), """
                    - route:
                        id: hello
                        from:
                          uri: timer:hello?repeatCount=1&delay=0
                          steps:
                            - setBody: { constant: Hello }
                            - to: file:%s?fileName=hello.txt
                    """.formatted(out));
            hub.start().put("tickets/A-1", "{'summary': 'Hello'}");
            hub.settle();
            TestHub.eventually(() -> assertThat(out.resolve("hello.txt")).hasContent("Hello"));
        }
    }
}
