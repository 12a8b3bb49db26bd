package dev.precedent.hub;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.common.InvalidInput;
import dev.precedent.jira.JiraSettings;
import dev.precedent.mode.Mode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.core.io.FileSystemResource;

class SettingsTest {
    private static Settings environment(String assignments) {
        Map<String, Object> variables = Stream.of(assignments.split(" ", -1))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        return Settings.from(
                ConfigurationPropertySources.from(new SystemEnvironmentPropertySource("systemEnvironment", variables)));
    }

    @Test
    void variablesAreReadAndSecretsNeverPrint() {
        Settings settings = environment(
                "PRECEDENT_MODE=live PRECEDENT_JIRA_URL=https://jira.example/ PRECEDENT_JIRA_TOKEN=hush PRECEDENT_API_TOKEN=hush "
                        + "PRECEDENT_JIRA_PROJECTS=sup,HELP PRECEDENT_JIRA_POLL=5s PRECEDENT_JIRA_SEARCH_LAG=9s");
        assertThat(settings.jira())
                .extracting(JiraSettings::url, JiraSettings::projects, JiraSettings::poll, JiraSettings::searchLag)
                .containsExactly(
                        "https://jira.example", List.of("SUP", "HELP"), Duration.ofSeconds(5), Duration.ofSeconds(9));
        assertThat(settings.mode()).isEqualTo(Mode.LIVE);
        assertThat(settings.toString()).doesNotContain("hush");
    }

    @Test
    void anEmptyVariableMeansUnset() {
        assertThat(
                        environment(
                                "PRECEDENT_MODE= PRECEDENT_JIRA_URL= PRECEDENT_JIRA_POLL= PRECEDENT_JIRA_PROJECTS= PRECEDENT_API_TOKEN="))
                .isEqualTo(environment("OTHER=1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PRECEDENT_JIRA_URL=jira.example              | PRECEDENT_JIRA_URL must be an address
            PRECEDENT_JIRA_URL=https://a:hush@j.example  | must not hold a user or password
            PRECEDENT_JIRA_URL=https://jira.example      | PRECEDENT_JIRA_TOKEN is needed
            PRECEDENT_JIRA_POLL=soon                     | PRECEDENT_JIRA_POLL must be a time
            PRECEDENT_JIRA_POLL=60                       | need a unit
            PRECEDENT_JIRA_PROJECTS=A;B                  | separated by commas
            PRECEDENT_LLM_URL=http://model.example/v1    | PRECEDENT_LLM_MODEL must name
            PRECEDENT_KAFKA_BROKERS=kafka                | host:port
            PRECEDENT_DATABASE_URL=jdbc:postgresql:x     | postgresql://host:5432/database
            PRECEDENT_DATABASE_CA=/no/such.pem           | PRECEDENT_DATABASE_CA must name a PEM file
            PRECEDENT_ELASTICSEARCH_PASSWORD=hush        | _PASSWORD together
            PRECEDENT_KAFKA_MECHANISM=GSSAPI             | SCRAM-SHA-256
            PRECEDENT_EVENTS_URL=https://desk.example    | PRECEDENT_EVENTS_SECRET must be too
            PRECEDENT_RETENTION_FAILED=90                | such as 90d
            """)
    void aWrongValueNamesItsVariable(String assignment, String message) {
        assertThatThrownBy(() -> environment(assignment))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("hush");
    }

    @Test
    void aMisspelledSettingInAFileIsRefused() {
        assertThatThrownBy(() -> Settings.from(ConfigurationPropertySources.from(
                        new MapPropertySource("file", Map.of("precedent.jira.projcts", "A")))))
                .hasMessageStartingWith("there is no setting precedent.jira.projcts");
    }

    @Test
    void theSampleFileHoldsTheDefaults() throws IOException {
        var sample =
                new YamlPropertySourceLoader().load("sample", new FileSystemResource("config/application.example.yml"));
        assertThat(Settings.from(ConfigurationPropertySources.from(sample))).isEqualTo(environment("OTHER=1"));
    }
}
