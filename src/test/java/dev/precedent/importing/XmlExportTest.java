package dev.precedent.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.support.ScriptedServer;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Link;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Ticket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlExportTest {
    private static final String CREATED = "<created>Thu, 3 Apr 2025 17:07:00 +0200</created>";

    @TempDir
    Path folder;

    @Test
    void anItemBecomesATicketAndABadOneCostsOnlyItself() throws IOException {
        Reading reading = read("""

                <?xml version="1.0" encoding="UTF-8"?><rss><channel><build-info><version>9</version></build-info>
                <item><key id="5">HD-1</key><summary>Größe \u001b</summary>%1$s
                  <description>&lt;p&gt;Fails {html}:&lt;/p&gt;&lt;pre&gt;E42 *disk*&lt;/pre&gt;</description>
                  <status>Open</status><resolution id="-1">Unresolved</resolution><reporter accountid="a1">Ana</reporter><assignee accountid="-1">Unassigned</assignee>
                  <issuelinks><issuelinktype><name>Duplicate</name><outwardlinks description="duplicates"><issuelink><issuekey>HD-9</issuekey></issuelink></outwardlinks></issuelinktype></issuelinks>
                  <comments><comment id="1" author="a1">Hello</comment><comment id="2" author="hr" grouplevel="hr">Salaries</comment></comments>
                  <customfields><customfield key="com.atlassian.servicedesk:sd-customer-organizations"><customfieldvalues><customfieldvalue><![CDATA[Acme]]></customfieldvalue></customfieldvalues></customfield></customfields>
                </item>
                <item><key>HD-2</key><created>soon</created></item>
                <item><key>HD-3</key>%1$s<security id="1">HR</security></item>
                </channel></rss>""".formatted(CREATED));

        assertThat(reading.refusals()).singleElement().asString().startsWith("10: created \"soon\" is not a time");
        reading.entries().remove(1);
        Ticket ticket = reading.tickets().get(0);
        assertThat(ticket)
                .extracting(
                        Ticket::summary,
                        Ticket::description,
                        Ticket::created,
                        Ticket::done,
                        Ticket::people,
                        Ticket::links)
                .containsExactly(
                        "Größe",
                        "Fails {html}:\n\n    E42 *disk*",
                        Instant.parse("2025-04-03T15:07:00Z"),
                        false,
                        new Ticket.People(new Party("a1", "Ana"), new Party("Acme", "Acme"), null),
                        List.of(new Link("HD-1", Link.Kind.DUPLICATES, "HD-9")));
        assertThat(ticket.comments())
                .extracting(Comment::fromCustomer, Comment::visibility)
                .containsExactly(tuple(true, Comment.Visibility.INTERNAL), tuple(false, Comment.Visibility.RESTRICTED));
        assertThat(reading.tickets().get(1).restricted()).isTrue();
    }

    @Test
    void anExternalEntityIsNeitherReadNorFetched() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "hush");
        try (ScriptedServer server = new ScriptedServer()) {
            Reading reading = read(
                    "<!DOCTYPE rss SYSTEM \"%s\" [<!ENTITY x SYSTEM \"%s\">]><rss><item><key>A-1</key><summary>&x;</summary>%s</item></rss>"
                            .formatted(server.url(), secret.toUri(), CREATED));
            assertThat(reading.entries())
                    .singleElement()
                    .asString()
                    .contains("DOCTYPE")
                    .doesNotContain("hush");
            assertThat(server.requests).isEmpty();
        }
    }

    @Test
    void depthSizeAndTruncationAreRefusedAfterWhatCameBefore() throws IOException {
        String first = "<rss><item><key>A-1</key>" + CREATED + "</item><item>";
        Map<String, String> causes = Map.of(
                "<a>".repeat(100_000),
                "200 levels",
                "x".repeat(RecordLimit.CHARACTERS + 100_000),
                "16 MB",
                "<key>A-",
                "not valid XML");
        for (Map.Entry<String, String> rest : causes.entrySet()) {
            Reading reading = read(first + rest.getKey());
            assertThat(reading.entries()).hasSize(2);
            assertThat(reading.refusals()).singleElement().asString().contains(rest.getValue());
        }
    }

    private Reading read(String content) throws IOException {
        return Reading.of(Files.writeString(folder.resolve("export"), content), ImportOptions.NONE);
    }
}
