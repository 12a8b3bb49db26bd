package dev.precedent.hub;

import static java.util.stream.Collectors.joining;

import dev.precedent.access.AccessSettings;
import dev.precedent.advice.NoteSettings;
import dev.precedent.brief.BriefSettings;
import dev.precedent.callback.CallbackSettings;
import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.elasticsearch.ElasticsearchSettings;
import dev.precedent.jira.JiraSettings;
import dev.precedent.kafka.KafkaSettings;
import dev.precedent.ledger.DatabaseSettings;
import dev.precedent.mailbox.RetrySettings;
import dev.precedent.mode.Mode;
import dev.precedent.model.LlmSettings;
import dev.precedent.onnx.EmbeddingSettings;
import dev.precedent.release.Products;
import dev.precedent.security.ApiSettings;
import dev.precedent.upkeep.RetentionSettings;
import dev.precedent.voice.VoiceSettings;
import dev.precedent.webhook.DiallerSettings;
import dev.precedent.webhook.EventSettings;
import dev.precedent.webhook.WebhookSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.context.properties.bind.UnboundConfigurationPropertiesException;
import org.springframework.boot.context.properties.bind.handler.NoUnboundElementsBindHandler;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.UnboundElementsSourceFilter;

/**
 * Everything under {@code precedent.}; config/application.example.yml describes each setting.
 *
 * @param routes a folder of the user's own Camel routes
 */
public record Settings(
        @DefaultValue("shadow") Mode mode,
        @DefaultValue("") String routes,
        @DefaultValue ApiSettings api,
        @DefaultValue AccessSettings access,
        @DefaultValue WebhookSettings webhook,
        @DefaultValue JiraSettings jira,
        @DefaultValue EmbeddingSettings embedding,
        @DefaultValue LlmSettings llm,
        @DefaultValue VoiceSettings voice,
        @DefaultValue DiallerSettings dialler,
        @DefaultValue NoteSettings notes,
        @DefaultValue BriefSettings brief,
        @DefaultValue CallbackSettings callbacks,
        @DefaultValue Map<String, Products.Product> products,
        @DefaultValue ElasticsearchSettings elasticsearch,
        @DefaultValue KafkaSettings kafka,
        @DefaultValue RetrySettings retry,
        @DefaultValue EventSettings events,
        @DefaultValue RetentionSettings retention,
        @DefaultValue DatabaseSettings database) {

    public Settings {
        if (!routes.isEmpty() && !Files.isDirectory(Path.of(routes))) {
            throw new InvalidInput("PRECEDENT_ROUTES must name a folder of .yaml routes, but " + routes + " is none");
        }
    }

    /** @throws InvalidInput naming the setting that is wrong, or misspelled in a file */
    static Settings from(Iterable<ConfigurationPropertySource> sources) {
        try {
            return new Binder(sources)
                    .bindOrCreate(
                            "precedent",
                            Bindable.of(Settings.class),
                            new NoUnboundElementsBindHandler(BindHandler.DEFAULT, new UnboundElementsSourceFilter()));
        } catch (BindException e) {
            throw Causes.find(e, InvalidInput.class).orElseGet(() -> new InvalidInput(explain(e), e));
        }
    }

    private static String explain(BindException error) {
        return Causes.find(error, UnboundConfigurationPropertiesException.class)
                .map(unknown -> "there is no setting "
                        + unknown.getUnboundProperties().stream()
                                .map(property -> property.getName().toString())
                                .sorted()
                                .collect(joining(", "))
                        + "; config/application.example.yml lists them all")
                .orElseGet(() -> {
                    Class<?> type = error.getTarget().getType().toClass();
                    String expected = type.isEnum()
                            ? Stream.of(type.getEnumConstants())
                                    .map(value -> value.toString().toLowerCase(Locale.ROOT))
                                    .collect(joining(" or "))
                            : type == Duration.class
                                    ? "a time such as 60s or 5m"
                                    : type == boolean.class
                                            ? "true or false"
                                            : type == double.class ? "a number" : "a whole number";
                    return error.getName().toString().toUpperCase(Locale.ROOT).replaceAll("[.-]", "_") + " must be "
                            + expected;
                });
    }
}
