package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.Site;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A test of a live hub beside a simulated Jira, both of which end with it. */
public abstract class JiraTest {
    protected TestDesk desk;
    protected Site site;
    protected TestHub hub;

    @TempDir
    protected Path data;

    /** Sets both up; the hub is not started yet. */
    protected void on(Flavour flavour) {
        desk = new TestDesk(flavour);
        site = desk.site;
        hub = new TestHub(data).beside(desk.jira);
    }

    /** Starts the hub on a history in which SUP-1 solved the export problem. */
    protected void startWithPrecedent() {
        desk.solvedExport("SUP-1", "Acme");
        hub.start().awaitSynced(desk.jira, "SUP-1");
    }

    /** A customer reports the export problem, and the hub does all that it is going to. */
    protected String advised(String customer) {
        String key = desk.report(customer, TestDesk.EXPORT_PROBLEM);
        hub.awaitSynced(desk.jira, key);
        return key;
    }

    protected void release(String version, String key) {
        hub.post("releases", "{'version': '%s', 'fixedIssues': ['%s']}".formatted(version, key));
    }

    protected void awaitTickets(int count) {
        TestHub.eventually(() -> assertThat(hub.status().path("tickets").asInt())
                .as(() -> hub.status().toString())
                .isEqualTo(count));
    }

    protected void awaitProblem(String... words) {
        TestHub.eventually(() -> assertThat(hub.problems()).contains(words));
    }

    /** Waits until Jira has had this many more calls of a kind, to show that something has not happened meanwhile. */
    protected void awaitCalls(int count, Predicate<Call> kind) {
        long before = desk.calls.stream().filter(kind).count();
        TestHub.eventually(
                () -> assertThat(desk.calls.stream().filter(kind).count()).isGreaterThanOrEqualTo(before + count));
    }

    protected void awaitPolls(int count) {
        awaitCalls(count, call -> call.parameter("jql", "").contains("updated >="));
    }

    @AfterEach
    void stop() {
        hub.close();
        desk.close();
    }
}
