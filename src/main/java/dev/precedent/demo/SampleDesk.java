package dev.precedent.demo;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.Json;
import dev.precedent.common.Plural;
import dev.precedent.common.Resources;
import dev.precedent.customer.Account;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.simulator.Site;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.node.ObjectNode;

/** The synthetic desk in demo/sample-desk.txt, and the story of the 504. */
public final class SampleDesk {
    private static final String SUPPORT = "SUP";
    private static final String ENGINEERING = "ENG";
    private static final String RELEASE = "2.3";
    private static final Set<String> UNRELEASED = Set.of(RELEASE, "2.4");
    private static final String NEW_TICKET = """
            == fjord 0 Done
            Big export ends in 504 Gateway Timeout
            Exporting our claims report to CSV fails after a minute with a 504. It has about 180,000 rows, and we need it for the quarterly audit.
            """;

    private final Site site;
    private final Instant now = Instant.now();
    private final Map<String, Account> accounts = new LinkedHashMap<>();
    private final Map<String, String> contacts = new HashMap<>();
    private int tickets;
    private int comments;

    private SampleDesk(Site site) {
        this.site = site;
    }

    /** Fills the site with the desk's history. */
    public static Script load(Site site) {
        return new SampleDesk(site).script();
    }

    private Script script() {
        site.addProject(SUPPORT, true);
        site.addProject(ENGINEERING, false);
        List<String> blocks = List.of(Resources.text("demo/sample-desk.txt").split("(?m)^(?=== )", -1));
        blocks.get(0).lines().filter(line -> line.startsWith("account ")).forEach(this::account);
        blocks.stream().skip(1).map(this::issue).forEach(site::load);
        Script.HeldBack arrival = new Script.HeldBack(issue(NEW_TICKET));
        return new Script(
                "a synthetic sample desk: %s from %d made-up customers"
                        .formatted(Plural.of(blocks.size() - 1, "ticket"), accounts.size()),
                List.of(SUPPORT),
                List.of(ENGINEERING),
                accounts,
                List.of(arrival),
                new OutcomeRequest(
                        arrival.key(),
                        "Switched the export to streaming and raised the proxy timeout to 300 s",
                        OutcomeRequest.Result.SUCCESS,
                        "180,000 rows in 58 s",
                        null,
                        null),
                ReleaseRequest.of(RELEASE, null, List.of("ENG-12", "ENG-14", "ENG-15")));
    }

    private void account(String line) {
        String[] words = line.split(" ", 4);
        String[] names = words[3].split(" / ", 2);
        accounts.put(
                words[1], new Account(names[0], words[2].equals("-") ? null : Double.valueOf(words[2]), null, null));
        contacts.put(words[1], names[1]);
    }

    private ObjectNode issue(String block) {
        List<String> lines = block.lines().filter(line -> !line.isBlank()).toList();
        List<String> header = List.of(lines.get(0).split(" ", -1));
        String who = header.get(1);
        Account account = accounts.get(who);
        Instant time = now.minus(Duration.ofDays(Long.parseLong(header.get(2))));
        ObjectNode agent = site.user("agent", "Sample Agent");
        ObjectNode reporter = account == null ? agent : site.user(who + "-contact", requireNonNull(contacts.get(who)));

        ObjectNode issue = Json.object().put("key", account == null ? who : SUPPORT + "-" + ++tickets);
        ObjectNode fields = issue.putObject("fields")
                .put("summary", lines.get(1))
                .put("description", lines.get(2))
                .put("created", Site.time(time));
        fields.set("reporter", reporter);
        fields.putArray("labels").add("synthetic");
        if (account != null) {
            fields.putArray(Site.ORGANIZATIONS).addObject().put("id", who).put("name", account.name());
            fields.putObject(Site.REQUEST_TYPE).put("name", "Get help");
        }
        Site.setStatus(fields, null);
        header.stream().skip(3).forEach(word -> mark(fields, word));
        for (String line : lines.subList(3, lines.size())) {
            time = time.plus(Duration.ofHours(3));
            Site.comments(fields)
                    .addObject()
                    .put("id", Integer.toString(++comments))
                    .put("body", line.substring(3))
                    .put("created", Site.time(time))
                    .put("jsdPublic", !line.startsWith("i:"))
                    .set("author", line.startsWith("c:") ? reporter : agent);
        }
        fields.put("updated", Site.time(time));
        return issue;
    }

    private static void mark(ObjectNode fields, String word) {
        String value = word.substring(word.indexOf(':') + 1);
        if (word.startsWith("fix:")) {
            fields.putArray("fixVersions").addObject().put("name", value).put("released", !UNRELEASED.contains(value));
        } else if (word.contains(":")) {
            boolean duplicate = word.startsWith("duplicates:");
            ObjectNode link = fields.putArray("issuelinks").addObject();
            link.putObject("type")
                    .put("name", duplicate ? "Duplicate" : "Problem/Incident")
                    .put("outward", duplicate ? "duplicates" : "causes");
            link.putObject(duplicate ? "outwardIssue" : "inwardIssue").put("key", value);
        } else {
            Site.setStatus(fields, word.replace('_', ' '));
        }
    }
}
