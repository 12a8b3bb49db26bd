package dev.precedent.kafka;

import org.apache.camel.component.kafka.KafkaComponent;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Gives every {@code kafka:} route the brokers, TLS and credentials, so that no URI holds a secret. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnBooleanProperty("hub.kafka")
class KafkaConfig {
    @Bean
    KafkaComponent kafka(KafkaSettings settings) {
        KafkaComponent component = new KafkaComponent();
        component.getConfiguration().setBrokers(settings.brokers());
        component.getConfiguration().setAdditionalProperties(settings.connection());
        return component;
    }
}
