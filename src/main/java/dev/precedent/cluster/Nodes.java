package dev.precedent.cluster;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Problems;
import dev.precedent.ledger.Claims;
import dev.precedent.ledger.Ledger;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The running hubs. Each shows its problems to the others, so that any node's status speaks for all. */
@Component
public final class Nodes {
    /** The setting that a node has, as far as all must agree on it. */
    public record Setup(boolean ownIndex, Map<String, String> settings) {}

    /** @param problems by topic */
    public record Node(String id, String name, Setup setup, Map<String, String> problems) {}

    private final String id = "node " + UUID.randomUUID();
    private final Ledger ledger;
    private final Claims claims;
    private final Problems problems;
    private final Setup setup;
    private volatile List<Node> lastSeen = List.of();
    private final String name = ManagementFactory.getRuntimeMXBean().getName();

    Nodes(Ledger ledger, Claims claims, Problems problems, Setup setup) {
        this.ledger = ledger;
        this.claims = claims;
        this.problems = problems;
        this.setup = setup;
    }

    /** @throws InvalidInput if this hub would work against one that is running */
    public void join() {
        if (ledger.isShared()) {
            claims.lead(
                    id,
                    () -> ledger.run(() -> {
                        for (Node other : listed()) {
                            if (claims.isTaken(other.id())) {
                                requireAgreement(other);
                            } else {
                                ledger.update("delete from node where id = ?", other.id());
                            }
                        }
                        put(self());
                    }));
        }
    }

    /** A step of routes/upkeep.yaml. It also takes the node's place again after a lost connection. */
    public void report() {
        Node self = self();
        claims.lead(id, () -> {
            if (!ledger.column(String.class, "select body from node where id = ?", id)
                    .equals(List.of(Json.write(self)))) {
                put(self);
            }
        });
        lastSeen = running().stream().skip(1).toList();
    }

    /** The other nodes as of the last report, without asking the ledger. */
    public List<Node> lastSeen() {
        return lastSeen;
    }

    /** This one first. */
    public List<Node> running() {
        return Stream.concat(
                        Stream.of(self()),
                        ledger.isShared()
                                ? listed().stream().filter(other -> claims.isTaken(other.id()))
                                : Stream.empty())
                .toList();
    }

    /** What is wrong on any node; one that only some others have names the first of them. */
    public List<String> problems() {
        Map<String, String> shown = new TreeMap<>();
        running()
                .forEach(node -> node.problems()
                        .values()
                        .forEach(text -> shown.putIfAbsent(
                                text, node.id().equals(id) ? text : text + " (On node " + node.name() + ".)")));
        return List.copyOf(shown.values());
    }

    private void requireAgreement(Node other) {
        if (setup.ownIndex() || other.setup().ownIndex()) {
            throw new InvalidInput(
                    "another Precedent (%s) is using %s; to run several, set PRECEDENT_ELASTICSEARCH_URL on all of them"
                            .formatted(other.name(), ledger.place()));
        }
        setup.settings().forEach((setting, ours) -> {
            String theirs = other.setup().settings().getOrDefault(setting, ours);
            if (!theirs.equals(ours)) {
                throw new InvalidInput(
                        "%s is \"%s\" here, but \"%s\" on the running node %s; all nodes must agree, so stop them all to change it"
                                .formatted(setting, ours, theirs, other.name()));
            }
        });
    }

    private Node self() {
        return new Node(id, name, setup, problems.byTopic());
    }

    private void put(Node node) {
        ledger.update(
                "insert into node values (?, ?) on conflict (id) do update set body = excluded.body",
                id,
                Json.write(node));
    }

    private List<Node> listed() {
        return ledger.column(String.class, "select body from node where id <> ? order by id", id).stream()
                .map(body -> Json.read(body, Node.class))
                .toList();
    }
}
