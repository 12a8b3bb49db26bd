package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.Printout;
import dev.precedent.simulator.SimulatedJira;
import dev.precedent.simulator.Site;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A simulated Jira with a service desk SUP and a software project ENG, and a record of the calls to it. */
public final class TestDesk implements AutoCloseable {
    public static final String EXPORT_PROBLEM = "Export of a large report fails with 504 Gateway Timeout";

    public final SimulatedJira jira;
    public final Site site;
    public final List<Call> calls = new CopyOnWriteArrayList<>();

    public TestDesk(Flavour flavour) {
        jira = new SimulatedJira(flavour);
        site = jira.site();
        site.addProject("SUP", true);
        site.addProject("ENG", false);
        intercept((call, next) -> next.get());
    }

    public void intercept(SimulatedJira.Interceptor fault) {
        jira.intercept((call, next) -> {
            calls.add(call);
            return fault.handle(call, next);
        });
    }

    public ObjectNode fields(String customer, String summary) {
        ObjectNode fields = Json.object().put("summary", summary).put("description", "");
        fields.set("reporter", site.user(customer + "-person", "Contact at " + customer));
        fields.putArray(Site.ORGANIZATIONS).addObject().put("id", customer).put("name", customer);
        fields.putObject(Site.REQUEST_TYPE).put("name", "Get help");
        return fields;
    }

    /** A customer files a request now. */
    public String report(String customer, String summary) {
        return site.create("SUP", fields(customer, summary));
    }

    /** An open issue from long before the hub started. */
    public String old(String key, String customer, String summary) {
        return old(key, fields(customer, summary), Instant.now().minus(Duration.ofDays(10)));
    }

    public String old(String key, ObjectNode fields, Instant created) {
        Site.setStatus(fields, null).put("created", Site.time(created)).put("updated", Site.time(created));
        site.load(Json.object().put("key", key).set("fields", fields));
        return key;
    }

    /** An old ticket on which a restart failed and streaming worked. */
    public String solvedExport(String key, String customer) {
        old(key, customer, EXPORT_PROBLEM);
        agentSays(key, "Restarted the export worker; no change.");
        agentSays(key, "Switched the export to streaming.");
        site.comment(key, site.issue(key).at("/fields/reporter"), "That fixed it: 100,000 rows in 34 s.", false, null);
        close(key, "Done");
        return key;
    }

    public ObjectNode agentSays(String key, String body) {
        return site.comment(key, site.user("agent", "Agent"), body, true, null);
    }

    public void close(String key, String resolution) {
        site.edit(key, fields -> Site.setStatus(fields, resolution));
    }

    public void duplicate(String key, String original) {
        site.edit(key, fields -> {
            ObjectNode link = fields.withArrayProperty("issuelinks").addObject();
            link.putObject("type").put("name", "Duplicate").put("outward", "duplicates");
            link.putObject("outwardIssue").put("key", original);
        });
    }

    /** The comments that the hub wrote on an issue. */
    public List<JsonNode> notes(String key) {
        return site.issue(key)
                .at("/fields/comment/comments")
                .valueStream()
                .filter(comment ->
                        comment.at("/author/displayName").asString("").equals("Precedent"))
                .toList();
    }

    /** The text of the issue's only note. */
    public String note(String key) {
        assertThat(notes(key)).hasSize(1);
        return Printout.shown(notes(key).get(0).path("body"));
    }

    /** In the order in which they were created. */
    public List<ObjectNode> tasks() {
        return site.issues().stream().filter(IssueParser::isOwnTask).toList();
    }

    public List<Call> writes() {
        return calls.stream().filter(Call::isWrite).toList();
    }

    @Override
    public void close() {
        jira.close();
    }
}
