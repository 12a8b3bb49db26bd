package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import org.springframework.util.FileSystemUtils;

/** A real server as a process, on loopback, with TLS and a password. It is shared by the tests, and stops with them. */
public abstract class Server {
    /** With the characters that break a URL, a JAAS line or a placeholder. */
    public static final String PASSWORD = "p@ss \"{{word}}\"/\\%1";

    protected final Path home;
    protected final int port = Ports.free();
    private final String name;
    private Process process;

    protected Server(String name) {
        this.name = name;
        this.home = unchecked(() -> Files.createTempDirectory("precedent-" + name));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            kill();
            FileSystemUtils.deleteRecursively(home.toFile());
        }));
    }

    /** How a hub reaches it, without "precedent.". */
    public abstract Map<String, String> settings();

    protected abstract ProcessBuilder command();

    /** Throws while it does not answer. */
    protected abstract void probe() throws Exception;

    /** Starts it with the data that it had, unless it is running, and does not wait. */
    public final synchronized void launch() {
        if (process == null || !process.isAlive()) {
            process = unchecked(() -> command()
                    .directory(home.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()))
                    .start());
        }
    }

    public final void start() {
        Awaitility.await(name + " answers; see " + log())
                .atMost(Duration.ofMinutes(3))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(300))
                .ignoreExceptions()
                .untilAsserted(() -> {
                    // It may have met a lock that its killed processes had not let go of yet.
                    launch();
                    probe();
                });
    }

    /** As "kill -9" does. */
    public final synchronized void kill() {
        if (process != null) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly().onExit().join();
            children.forEach(ProcessHandle::destroyForcibly);
            process = null;
        }
    }

    @Override
    public final String toString() {
        return name;
    }

    /** Elasticsearch and PostgreSQL refuse to run as root. */
    protected final ProcessBuilder unprivileged(String... command) {
        List<String> line = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            run(new ProcessBuilder("chown", "-R", "nobody", home.toString()));
            line.addAll(List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"));
        }
        line.addAll(List.of(command));
        return new ProcessBuilder(line);
    }

    protected final void run(ProcessBuilder command) {
        assertThat(unchecked(() -> command.directory(home.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()))
                        .start()
                        .waitFor()))
                .as("%s; see %s", command.command().get(0), log())
                .isZero();
    }

    protected final String write(String file, String text) {
        return unchecked(() -> Files.setPosixFilePermissions(
                        Files.writeString(home.resolve(file), text), PosixFilePermissions.fromString("rw-------")))
                .toString();
    }

    protected static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private Path log() {
        return Jar.BUILT.resolveSibling(name + "-" + port + ".log");
    }
}
