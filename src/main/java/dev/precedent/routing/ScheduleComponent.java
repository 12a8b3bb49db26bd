package dev.precedent.routing;

import dev.precedent.common.Dependency;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Problems;
import dev.precedent.ledger.Claims;
import dev.precedent.ledger.Outage;
import java.time.Duration;
import java.util.Map;
import org.apache.camel.Consumer;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.support.DefaultComponent;
import org.apache.camel.support.DefaultEndpoint;
import org.apache.camel.support.ScheduledPollConsumer;

/** Starts a route again and again, on one node of the cluster: {@code schedule:jira-sync?every=60s&after=0}. */
final class ScheduleComponent extends DefaultComponent {
    /** How soon a node takes over a schedule that runs seldom. */
    private static final Duration LOOK_EVERY = Duration.ofSeconds(1);

    private final Claims claims;
    private final Problems problems;

    ScheduleComponent(Claims claims, Problems problems) {
        this.claims = claims;
        this.problems = problems;
    }

    @Override
    protected Endpoint createEndpoint(String uri, String name, Map<String, Object> parameters) {
        Duration every = getAndRemoveParameter(parameters, "every", Duration.class);
        Duration after = getAndRemoveParameter(parameters, "after", Duration.class, Duration.ZERO);
        if (every == null) {
            throw new InvalidInput("the route from " + uri + " needs a time, such as every=60s");
        }
        return new DefaultEndpoint(uri, this) {
            @Override
            public Consumer createConsumer(Processor route) {
                return new Schedule(this, route, Claims.ofSchedule(name), every, after);
            }

            @Override
            public Producer createProducer() {
                throw new InvalidInput("a route cannot send to " + uri);
            }
        };
    }

    private final class Schedule extends ScheduledPollConsumer {
        private final String duty;
        private final Duration every;
        private long due = System.nanoTime();

        Schedule(Endpoint endpoint, Processor route, String duty, Duration every, Duration after) {
            super(endpoint, route);
            this.duty = duty;
            this.every = every;
            setInitialDelay(after.toMillis());
            setDelay(Math.min(every.toMillis(), LOOK_EVERY.toMillis()));
        }

        @Override
        protected int poll() {
            try {
                if (!claims.lead(duty, this::runIfDue)) {
                    problems.handedOver(duty);
                }
            } catch (Outage e) {
                problems.raise(Dependency.LEDGER.topic(), e.getMessage() + ".");
            }
            return 0;
        }

        private void runIfDue() {
            if (System.nanoTime() - due >= 0) {
                due = System.nanoTime() + every.toNanos();
                problems.during(duty, () -> {
                    try {
                        getProcessor().process(createExchange(true));
                    } catch (Exception e) {
                        problems.failed(getRouteId(), e);
                    }
                });
            }
        }
    }
}
