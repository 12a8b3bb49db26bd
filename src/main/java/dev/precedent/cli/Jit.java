package dev.precedent.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * On two cores the JVM's optimising compiler takes one of them for the first minutes, mostly for framework code that
 * gains little. There it is kept to the loops that search and read text. A jar cannot carry JVM flags, hence this way.
 */
final class Jit {
    private static final int FEW_CORES = 2;
    private static final String DIRECTIVES = """
            [{match: ["org/apache/lucene/util/*.*", "org/apache/lucene/search/*.*", "org/apache/lucene/codecs/*.*",
                      "org/apache/lucene/store/*.*", "java/util/regex/*.*", "java/util/HashMap.*", "java/lang/String*.*", "sun/security/provider/*.*",
                      "dev/precedent/recall/Vocabulary.*", "dev/precedent/search/Likeness.*"],
              c2: {Exclude: false}},
             {match: "*.*", c2: {Exclude: true}}]""";

    private Jit() {}

    /** Whether the JVM took the advice; one that does not is only slower. */
    static boolean spare() {
        if (Runtime.getRuntime().availableProcessors() > FEW_CORES) {
            return false;
        }
        try {
            Path file = Files.writeString(Files.createTempFile("precedent-jit", ".json"), DIRECTIVES);
            try {
                return String.valueOf(ManagementFactory.getPlatformMBeanServer()
                                .invoke(
                                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                        "compilerDirectivesAdd",
                                        new Object[] {new String[] {file.toString()}},
                                        new String[] {String[].class.getName()}))
                        .contains("directives added");
            } finally {
                Files.delete(file);
            }
        } catch (IOException | JMException | RuntimeException e) {
            return false;
        }
    }
}
