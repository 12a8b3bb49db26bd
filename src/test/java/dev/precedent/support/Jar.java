package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The built jar, run as its own process with none of the developer's Precedent settings. */
public final class Jar {
    public static final Path BUILT =
            Path.of(System.getProperty("jar", "target/precedent.jar")).toAbsolutePath();

    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    public record Result(int exit, String out, String err) {}

    /** A process that is still running, with the files that take its output. */
    public record Running(Process process, Path out, Path err) implements AutoCloseable {
        public Result finish() throws IOException, InterruptedException {
            try (Running self = this) {
                assertThat(process.waitFor(5, TimeUnit.MINUTES))
                        .as("the command ended")
                        .isTrue();
                return new Result(self.process.exitValue(), Files.readString(out), Files.readString(err));
            }
        }

        /** Kills it as "kill -9" does. */
        @Override
        public void close() {
            process.destroyForcibly().onExit().join();
        }
    }

    private List<String> options = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx400m");
    private final Path jar;
    private final Path folder;
    private List<String> wrapper = List.of();
    private final Map<String, String> environment = new HashMap<>();

    /** The built jar with its libraries unpacked beside it, which starts in half the time. One test runs it as it is. */
    public static synchronized Jar unpacked(Path folder) {
        Path home = BUILT.resolveSibling("unpacked-" + ProcessHandle.current().pid());
        if (!Files.exists(home)) {
            try {
                assertThat(new ProcessBuilder(
                                        JAVA,
                                        "-Djarmode=tools",
                                        "-jar",
                                        BUILT.toString(),
                                        "extract",
                                        "--destination",
                                        home.toString())
                                .start()
                                .waitFor())
                        .isZero();
            } catch (IOException | InterruptedException e) {
                throw new AssertionError("the jar cannot be unpacked", e);
            }
        }
        return new Jar(home.resolve(BUILT.getFileName()), folder);
    }

    public Jar(Path jar, Path folder) {
        this.jar = jar;
        this.folder = folder;
    }

    /** Sets a property such as "precedent.jira.url" through its environment variable. */
    public Jar set(String property, String value) {
        environment.put(property.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_"), value);
        return this;
    }

    /** Has this command start Java. */
    public Jar under(String... command) {
        wrapper = List.of(command);
        return this;
    }

    public Jar withJvmDefaults() {
        options = List.of();
        return this;
    }

    public Result run(String... arguments) throws IOException, InterruptedException {
        return start(arguments).finish();
    }

    public Running start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.add(JAVA);
        command.addAll(options);
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(List.of(arguments));
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.startsWith("PRECEDENT_") && !name.startsWith("PRECEDENT_EMBEDDING_"));
        builder.environment().putAll(environment);
        return new Running(builder.start(), out, err);
    }
}
