package dev.precedent.upkeep;

import dev.precedent.common.Dependency;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** One part of /actuator/health for each dependency. It is open to all, so it gives no cause. */
@Configuration(proxyBeanMethods = false)
class HealthConfig {
    private final Dependencies dependencies;

    HealthConfig(Dependencies dependencies) {
        this.dependencies = dependencies;
    }

    @Bean
    HealthIndicator ledgerHealthIndicator() {
        return of(Dependency.LEDGER);
    }

    @Bean
    HealthIndicator indexHealthIndicator() {
        return of(Dependency.INDEX);
    }

    @Bean
    HealthIndicator embeddingHealthIndicator() {
        return of(Dependency.EMBEDDING);
    }

    @Bean
    @ConditionalOnBooleanProperty("hub.jira")
    HealthIndicator jiraHealthIndicator() {
        return of(Dependency.JIRA);
    }

    @Bean
    @ConditionalOnBooleanProperty("hub.kafka")
    HealthIndicator kafkaHealthIndicator() {
        return of(Dependency.KAFKA);
    }

    @Bean
    @ConditionalOnBooleanProperty("hub.events")
    HealthIndicator eventsHealthIndicator() {
        return of(Dependency.EVENTS);
    }

    @Bean
    @ConditionalOnBooleanProperty("hub.llm")
    HealthIndicator llmHealthIndicator() {
        return of(Dependency.LLM);
    }

    /** Without any of the others the hub still takes work, so it must not be restarted or taken out of service. */
    private HealthIndicator of(Dependency dependency) {
        return () -> Health.status(
                        dependencies.isUp(dependency) ? "UP" : dependency == Dependency.LEDGER ? "DOWN" : "DEGRADED")
                .build();
    }
}
