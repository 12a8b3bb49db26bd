package dev.precedent.demo;

import dev.precedent.common.Json;
import dev.precedent.common.Times;
import dev.precedent.customer.Account;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.simulator.Site;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What happens in a demo, once the simulated Jira holds the history.
 *
 * @param about says what the desk is
 * @param accounts by customer id
 * @param arrivals the tickets that are played as new
 * @param outcome what an agent records of the first of them, if the script says
 */
public record Script(
        String about,
        List<String> support,
        List<String> engineering,
        Map<String, Account> accounts,
        List<HeldBack> arrivals,
        @Nullable OutcomeRequest outcome,
        @Nullable ReleaseRequest release) {

    /** An issue as it ended. It is played twice: as it was filed, and then with its thread and resolution. */
    public record HeldBack(ObjectNode issue) {
        public String key() {
            return Json.text(issue.path("key"));
        }

        Instant created() {
            return Times.parse(Json.text(issue.at("/fields/created")));
        }

        /** It keeps its date, by which a fix is news to it or not. */
        void file(Site site) {
            ObjectNode filed = issue.deepCopy();
            ObjectNode fields = filed.withObjectProperty("fields").put("updated", Site.time(Instant.now()));
            Site.setStatus(fields, null).remove(List.of("comment", "issuelinks", "fixVersions"));
            site.load(filed);
        }

        void finish(Site site) {
            JsonNode ended = issue.path("fields");
            site.edit(key(), fields -> {
                Stream.of("status", "resolution", "issuelinks", "fixVersions")
                        .filter(ended::has)
                        .forEach(name -> fields.set(name, ended.path(name)));
                ended.at("/comment/comments").forEach(Site.comments(fields)::add);
            });
        }
    }
}
