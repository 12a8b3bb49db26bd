package dev.precedent.routing;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** Calls a {@code direct:} route and waits for its reply. */
@Component
public final class Routes {
    // Looked up late: Camel needs the beans that call it before it can start.
    private final ObjectProvider<ProducerTemplate> template;

    Routes(ObjectProvider<ProducerTemplate> template) {
        this.template = template;
    }

    /** The finished exchange; a failure is left on it for the caller to judge. */
    public Exchange exchange(String route, @Nullable Object body, Map<String, Object> headers) {
        return template.getObject().request("direct:" + route, exchange -> {
            exchange.getIn().setBody(body);
            exchange.getIn().getHeaders().putAll(headers);
        });
    }

    /** The reply's body; a failure is thrown as the route threw it. */
    public <T> T call(String route, Object body, Class<T> reply) {
        Exchange exchange = exchange(route, body, Map.of());
        Exception failure = exchange.getException();
        if (failure != null) {
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        }
        return reply.cast(requireNonNull(exchange.getMessage().getBody(), "the route gave no reply"));
    }
}
