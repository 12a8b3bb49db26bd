package dev.precedent.jiraformat;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.common.Json;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Reopening;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IssueParserTest {
    private static Ticket parse(String fields) {
        String json = "{'id': '7', 'key': 'SUP-1', 'fields': {'created': '2024-11-29T10:44:51.887-0800', %s}}"
                .formatted(fields);
        return new IssueParser(Ticket.Origin.EXPORT, null).parse(Json.MAPPER.readTree(json.replace('\'', '"')));
    }

    @Test
    void aTicketWithAlmostNothingStillLoads() {
        Ticket ticket = parse(
                "'summary': null, 'status': null, 'reporter': null, 'security': null, 'comment': {'comments': [{'id': '1'}]}");
        assertThat(ticket.created()).isEqualTo("2024-11-29T18:44:51.887Z");
        assertThat(ticket)
                .extracting(Ticket::summary, Ticket::customer, Ticket::done, Ticket::restricted)
                .containsExactly("", null, false, false);
        assertThat(ticket.comments()).extracting(Comment::body).containsExactly("");
    }

    @Test
    void theChangeLogGivesEachReopeningWhateverItsOrder() {
        String change =
                "{'created': '2025-01-0%dT00:00:00.000+0000', 'items': [{'field': 'resolution', 'fromString': %s, 'toString': %s}]}";
        String json = "{'key': 'SUP-1', 'fields': {'created': '2025-01-01'}, 'changelog': {'histories': [%s]}}"
                .formatted(String.join(
                        ",",
                        change.formatted(6, null, "'Fixed'"),
                        change.formatted(5, "'Duplicate'", null),
                        change.formatted(4, null, "'Duplicate'"),
                        change.formatted(3, "'Fixed'", null),
                        change.formatted(2, null, "'Fixed'")));

        assertThat(new IssueParser(Ticket.Origin.EXPORT, null)
                        .parse(Json.MAPPER.readTree(json.replace('\'', '"')))
                        .reopenings())
                .containsExactly(
                        new Reopening(
                                Instant.parse("2025-01-02T00:00:00Z"), Instant.parse("2025-01-03T00:00:00Z"), true),
                        new Reopening(
                                Instant.parse("2025-01-04T00:00:00Z"), Instant.parse("2025-01-05T00:00:00Z"), false));
    }

    @Test
    void theOrganizationIsTheCustomerAndASprintIsNot() {
        String reporter =
                "'reporter': {'accountId': 'a1', 'displayName': 'Jo'}, 'customfield_1': [{'id': 3, 'name': 'Sprint 3', 'state': 'active'}]";
        assertThat(parse(reporter).customer()).isEqualTo(new Party("a1", "Jo"));
        assertThat(parse(reporter + ", 'customfield_2': [{'id': '9', 'name': 'Acme', '_links': {}}]")
                        .customer())
                .isEqualTo(new Party("9", "Acme"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'jsdPublic': true                                                           | PUBLIC
            'jsdPublic': false                                                          | INTERNAL
            'id': '1'                                                                   | INTERNAL
            'properties': []                                                            | PUBLIC
            'properties': [{'key': 'sd.public.comment', 'value': {'internal': true}}]   | INTERNAL
            'properties': [{'key': 'sd.public.comment', 'value': {'internal': 'true'}}] | INTERNAL
            'jsdPublic': true, 'visibility': {'type': 'role', 'value': 'HR'}            | RESTRICTED
            """)
    void readsWhoCanSeeAComment(String comment, Comment.Visibility visibility) {
        assertThat(parse("'comment': {'comments': [{%s}]}".formatted(comment))
                        .comments()
                        .get(0)
                        .visibility())
                .isEqualTo(visibility);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Duplicate        | duplicates     | outwardIssue | SUP-1 DUPLICATES X-2
            Duplicate        | duplicates     | inwardIssue  | X-2 DUPLICATES SUP-1
            Blocks           | blocks         | outwardIssue | X-2 BLOCKED_BY SUP-1
            Blocks           | blocks         | inwardIssue  | SUP-1 BLOCKED_BY X-2
            Blocker          | is blocked by  | outwardIssue | SUP-1 BLOCKED_BY X-2
            Problem/Incident | causes         | inwardIssue  | SUP-1 CAUSED_BY X-2
            Depends          | depends on     | outwardIssue | SUP-1 BLOCKED_BY X-2
            Relates          | relates to     | outwardIssue | ''
            Cloners          | clones         | outwardIssue | ''
            """)
    void readsWhichWayALinkPoints(String type, String phrase, String end, String expected) {
        Ticket ticket = parse("'issuelinks': [{'type': {'name': '%s', 'outward': '%s'}, '%s': {'key': 'X-2'}}]"
                .formatted(type, phrase, end));
        assertThat(ticket.links().stream()
                        .map(link -> link.from() + " " + link.kind() + " " + link.to())
                        .collect(joining()))
                .isEqualTo(expected);
    }

    @Test
    void aReopenedTicketThatKeptItsResolutionIsOpen() {
        assertThat(parse("'status': {'statusCategory': {'key': 'indeterminate'}}, 'resolution': {'name': 'Fixed'}")
                        .done())
                .isFalse();
        assertThat(parse("'status': {'name': 'Reopened'}, 'resolution': {'name': 'Fixed'}")
                        .done())
                .isFalse();
        assertThat(parse("'resolution': {'name': 'Fixed'}").closedAs(Resolution.FIXED))
                .isTrue();
    }

    @Test
    void adfBecomesTextThatKeepsItsCode() {
        assertThat(parse("""
                'description': {'type': 'doc', 'version': 1, 'content': [
                  {'type': 'paragraph', 'content': [{'type': 'mention', 'attrs': {'text': '@Jo'}}, {'type': 'text', 'text': ' it *fails*', 'marks': [{'type': 'strong'}]}]},
                  {'type': 'bulletList', 'content': [{'type': 'listItem', 'content': [{'type': 'paragraph', 'content': [{'type': 'text', 'text': 'daily'}]}]}]},
                  {'type': 'codeBlock', 'content': [{'type': 'text', 'text': 'E42: disk full'}]}]}""").description()).isEqualTo("@user it *fails*\n- daily\n\n    E42: disk full");
    }

    @Test
    void aBadTimeNamesTheTicketAndTheField() {
        assertThatThrownBy(() -> parse("'updated': '2024-02-30T10:00:00Z'"))
                .hasMessageStartingWith("SUP-1: updated: \"2024-02-30T10:00:00Z\" is not");
    }
}
