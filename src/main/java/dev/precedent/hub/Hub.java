package dev.precedent.hub;

import dev.precedent.access.AccessSettings;
import dev.precedent.access.Sessions;
import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.DatabaseSettings;
import dev.precedent.ledger.State;
import dev.precedent.release.Products;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.context.event.ApplicationEnvironmentPreparedEvent;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.Ordered;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

/** A running Precedent. */
public final class Hub implements AutoCloseable {
    private static final String ADDRESS = "hub.address";
    private static final String OVERRIDES = "overrides";

    /**
     * @param overrides Spring properties that outrank the user's
     * @param ignored groups of the user's settings to leave out, such as "precedent.jira"
     */
    public record Launch(Role role, Map<String, String> overrides, List<String> ignored) {
        public Launch(Role role, Map<String, String> overrides) {
            this(role, overrides, List.of());
        }
    }

    private final ConfigurableApplicationContext context;
    private final DataFolder folder;

    private Hub(ConfigurableApplicationContext context, DataFolder folder) {
        this.context = context;
        this.folder = folder;
    }

    /** The hub takes the folder over, and releases it when closed or when it fails to start. */
    public static Hub start(DataFolder folder, Launch launch) {
        try {
            if (launch.role() != Role.GUEST && !folder.owned()) {
                throw new InvalidInput("another Precedent is using " + folder.path()
                        + "; stop it, or name another folder with --data");
            }
            Hub hub = new Hub(run(folder, launch), folder);
            if (launch.role() == Role.SERVER) {
                hub.get(State.class).put(ADDRESS, hub.url());
            }
            return hub;
        } catch (RuntimeException e) {
            folder.close();
            throw Causes.find(e, InvalidInput.class)
                    .<RuntimeException>map(refusal -> refusal)
                    .or(() -> Causes.find(e, PortInUseException.class)
                            .map(taken -> new InvalidInput(
                                    "port " + taken.getPort() + " is in use; choose another with --port", e)))
                    .orElse(e);
        }
    }

    /** A quiet hub that only reads, whether or not another is serving from the folder. */
    public static Hub visit(Path folder, String... ignored) {
        return start(
                DataFolder.visit(folder),
                new Launch(Role.GUEST, Map.of("logging.level.dev.precedent", "error"), List.of(ignored)));
    }

    private static ConfigurableApplicationContext run(DataFolder folder, Launch launch) {
        return new SpringApplicationBuilder(HubConfig.class)
                .web(launch.role() == Role.SERVER ? WebApplicationType.SERVLET : WebApplicationType.NONE)
                .registerShutdownHook(false)
                .listeners(new Overrides(launch.overrides()))
                .initializers((GenericApplicationContext context) -> {
                    Settings settings = settings(context.getEnvironment(), launch.ignored());
                    context.getEnvironment()
                            .getPropertySources()
                            .addFirst(new MapPropertySource("hub", Switches.forRoutes(settings, launch.role())));
                    List.of(
                                    folder,
                                    launch.role(),
                                    settings.mode(),
                                    settings.api(),
                                    settings.access(),
                                    settings.voice(),
                                    settings.dialler(),
                                    settings.webhook(),
                                    settings.jira(),
                                    settings.embedding(),
                                    settings.llm(),
                                    settings.notes(),
                                    settings.brief(),
                                    settings.callbacks(),
                                    new Products(settings.products()),
                                    settings.elasticsearch(),
                                    settings.kafka(),
                                    settings.retry(),
                                    settings.events(),
                                    settings.retention(),
                                    settings.database(),
                                    Switches.forCluster(settings, launch.role()))
                            .forEach(part -> context.getBeanFactory()
                                    .registerSingleton(part.getClass().getName(), part));
                })
                .run();
    }

    /** Where the settings put the ledger, for a command that must know before it starts a hub, or starts none. */
    public static DatabaseSettings database() {
        // Logging is not set up until a hub starts.
        LoggingSystem.get(Hub.class.getClassLoader()).setLogLevel(null, LogLevel.OFF);
        StandardEnvironment environment = new StandardEnvironment();
        ConfigDataEnvironmentPostProcessor.applyTo(environment);
        return settings(environment, List.of()).database();
    }

    /** Whether there is a ledger to open: in the folder, or in a database. */
    public static boolean hasLedger(Path folder) {
        return DataFolder.holdsLedger(folder) || database().isSet();
    }

    private static Settings settings(ConfigurableEnvironment environment, List<String> ignored) {
        List<ConfigurationPropertySource> sources = new ArrayList<>();
        for (ConfigurationPropertySource source : ConfigurationPropertySources.get(environment)) {
            boolean ours = source.getUnderlyingSource() instanceof MapPropertySource map
                    && map.getName().equals(OVERRIDES);
            sources.add(
                    ours || ignored.isEmpty()
                            ? source
                            : source.filter(name -> ignored.stream()
                                    .noneMatch(group ->
                                            ConfigurationPropertyName.of(group).isAncestorOf(name))));
        }
        return Settings.from(sources);
    }

    public <T> T get(Class<T> part) {
        return context.getBean(part);
    }

    public String url() {
        String host = context.getEnvironment().getRequiredProperty("server.address");
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + context.getEnvironment().getRequiredProperty("local.server.port");
    }

    /** Where people reach the console: as the settings say, or else where the hub last listened. */
    public String consoleUrl() {
        String given = get(AccessSettings.class).url();
        return !given.isEmpty()
                ? given
                : get(State.class)
                        .get(ADDRESS, String.class)
                        .orElse("http://127.0.0.1:8080")
                        .replaceFirst("//(?:0\\.0\\.0\\.0|\\[::]):", "//127.0.0.1:");
    }

    /** A new one-time link that signs its first visitor in as the admin. */
    public String signInLink() {
        return consoleUrl() + "/sign-in?code=" + get(Sessions.class).invite();
    }

    @Override
    public void close() {
        try (folder) {
            context.close();
        }
    }

    /** Runs before logging is set up, so that overrides can quieten it. */
    private record Overrides(Map<String, String> properties)
            implements ApplicationListener<ApplicationEnvironmentPreparedEvent>, Ordered {
        @Override
        public void onApplicationEvent(ApplicationEnvironmentPreparedEvent event) {
            event.getEnvironment()
                    .getPropertySources()
                    .addFirst(new MapPropertySource(OVERRIDES, new HashMap<>(properties)));
        }

        @Override
        public int getOrder() {
            return HIGHEST_PRECEDENCE;
        }
    }
}
