package dev.precedent;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.precedent");
    /** Every other package is business code. */
    private static final String[] EDGES = Stream.of(
                    "api",
                    "cli",
                    "console",
                    "mcp",
                    "security",
                    "voice",
                    "demo",
                    "elasticsearch",
                    "hub",
                    "importing",
                    "jira",
                    "jiraformat",
                    "kafka",
                    "llm",
                    "lucene",
                    "onnx",
                    "routing",
                    "simulator",
                    "terminal",
                    "upkeep",
                    "erasure",
                    "webhook")
            .map(name -> "dev.precedent." + name + "..")
            .toArray(String[]::new);

    @Test
    void businessCodeKnowsNothingOfCamelJiraOrTheIndexes() {
        noClasses()
                .that()
                .resideOutsideOfPackages(EDGES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(EDGES)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.apache.camel..",
                        "org.apache.lucene..",
                        "co.elastic..",
                        "org.elasticsearch..",
                        "org.apache.kafka..",
                        "com.openai..",
                        "ai..")
                .check(SOURCE);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.precedent.(*)..").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void everyRouteThatReadsAMailboxHasTheErrorPolicy() throws IOException {
        List<String> routes = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("routes"))) {
            for (Path file :
                    files.filter(file -> file.toString().endsWith(".yaml")).toList()) {
                routes.addAll(List.of(Files.readString(file).split("- route:", -1)));
            }
        }
        assertThat(routes)
                .filteredOn(route -> route.contains("uri: inbox:") || route.contains("uri: outbox:"))
                .isNotEmpty()
                .allSatisfy(route -> assertThat(route).contains("id: ", "routeConfigurationId: retry-then-keep"));
    }
}
