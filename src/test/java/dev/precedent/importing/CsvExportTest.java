package dev.precedent.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.common.InvalidInput;
import dev.precedent.customer.Account;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Link;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Ticket;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvExportTest {
    private static final List<List<String>> CLEAN = List.of(
            List.of(
                    "Summary",
                    "Issue key",
                    "Issue id",
                    "Status",
                    "Resolution",
                    "Reporter",
                    "Reporter Id",
                    "Created",
                    "Fix Version/s",
                    "Fix Version/s",
                    "Description",
                    "Security Level",
                    "Inward issue link (Blocks)",
                    "Custom field (Organizations)",
                    "Custom field (Status)",
                    "Comment",
                    "Comment"),
            List.of(
                    "Größe – 5 €, \"falsch\"",
                    "HD-1",
                    "501",
                    "Closed",
                    "Fixed",
                    "Ana",
                    "u1",
                    "17/Mar/25 12:05 AM",
                    "2.10",
                    "2.9",
                    "Line one;\nline | two ^",
                    "",
                    "DEV-4",
                    "Café Ltd",
                    "Whatever",
                    "17/Mar/25 1:00 PM;ag;Raised it; works now",
                    "18/Mar/25 9:30 AM;u1;Thanks"),
            List.of(
                    "Payroll",
                    "HD-2",
                    "502",
                    "Open",
                    "Unresolved",
                    "Bo",
                    "u2",
                    "01/Apr/25 3:07 PM",
                    "",
                    "",
                    "",
                    "HR",
                    "",
                    "",
                    "",
                    "",
                    ""));

    @TempDir
    Path folder;

    @Test
    void repeatedColumnsAndCommentCellsAreRead() throws IOException {
        List<Ticket> tickets = read(csv(CLEAN, ",")).tickets();
        Ticket ticket = tickets.get(0);
        assertThat(ticket)
                .extracting(
                        Ticket::key,
                        Ticket::sourceId,
                        Ticket::summary,
                        Ticket::description,
                        Ticket::created,
                        Ticket::customer)
                .containsExactly(
                        "HD-1",
                        "501",
                        "Größe – 5 €, \"falsch\"",
                        "Line one;\nline | two ^",
                        Instant.parse("2025-03-17T00:05:00Z"),
                        new Party("Café Ltd", "Café Ltd"));
        assertThat(ticket.fixVersion().orElseThrow().name()).isEqualTo("2.9");
        assertThat(ticket.links()).containsExactly(new Link("HD-1", Link.Kind.BLOCKED_BY, "DEV-4"));
        assertThat(ticket.comments())
                .extracting(Comment::body, Comment::fromCustomer, Comment::created, Comment::visibility)
                .containsExactly(
                        tuple(
                                "Raised it; works now",
                                false,
                                Instant.parse("2025-03-17T13:00:00Z"),
                                Comment.Visibility.INTERNAL),
                        tuple("Thanks", true, Instant.parse("2025-03-18T09:30:00Z"), Comment.Visibility.INTERNAL));
        assertThat(tickets.get(1)).extracting(Ticket::done, Ticket::restricted).containsExactly(false, true);
    }

    static Stream<byte[]> asPeopleSaveIt() {
        String clean = csv(CLEAN, ",");
        String header = clean.lines().findFirst().orElseThrow();
        return Stream.concat(
                Stream.of(
                                csv(CLEAN, ";"),
                                csv(CLEAN, "\t"),
                                csv(CLEAN, "|"),
                                csv(CLEAN, "^"),
                                csv(CLEAN, " , "),
                                "\ufeff" + clean,
                                "sep=;\n" + csv(CLEAN, ";"),
                                "Jira, \"exported today\n,,,\n\n" + clean + "\n,,,,\n",
                                clean.replace("\n", "\r\n"),
                                clean.replace("\n", "\r"),
                                clean.replace(header, header.toUpperCase(Locale.ROOT)),
                                clean.replace("HD-", "hd-").replace("\"501\"", "501.0"),
                                csv(CLEAN.subList(0, 2), ",")
                                        + "\ufeffSummary,Created,Issue key,Issue id,Reporter,Reporter Id,Security Level\n"
                                        + "Payroll,01/Apr/25 3:07 PM,HD-2,502,Bo,u2,HR\n",
                                translated(
                                                clean,
                                                "Zusammenfassung,Vorgangsschlüssel,Vorgangs-ID,Status,Lösung,Autor,Autor-ID,Erstellt,Lösungsversion(en),Lösungsversion(en),"
                                                        + "Beschreibung,Sicherheitsstufe,Eingehende Vorgangsverknüpfung (Blocks),Benutzerdefiniertes Feld (Organizations),x,Kommentar,Kommentar")
                                        .replace("/Mar/", "/Mär/"),
                                translated(
                                                clean,
                                                "Resumen,Clave de incidencia,ID de la incidencia,Estado,Resolución,Informador,ID del informador,Creada,Versiones corregidas,Versiones corregidas,"
                                                        + "Descripción,Nivel de Seguridad,Enlace de incidencia entrante (Blocks),Campo personalizado (Organizations),x,Comentario,Comentario")
                                        .replace("/Apr/", "/abr/"),
                                translated(
                                                clean,
                                                "Résumé,Clé de ticket,ID de ticket,État,Résolution,Rapporteur,ID du rapporteur,Création,Versions corrigées,Versions corrigées,"
                                                        + "Description,Niveau de sécurité,Lien du ticket entrant (Blocks),Champs personnalisés (Organisations),x,Commentaire,Commentaire")
                                        .replace("/Apr/", "/avr./")
                                        .replace("/Mar/", "/mars/"))
                        .map(text -> text.getBytes(UTF_8)),
                Stream.of(
                                StandardCharsets.UTF_16,
                                StandardCharsets.UTF_16LE,
                                Charset.forName("x-UTF-16LE-BOM"),
                                Charset.forName("windows-1252"))
                        .map(clean::getBytes));
    }

    @ParameterizedTest(name = "variant {index}")
    @MethodSource
    void asPeopleSaveIt(byte[] file) throws IOException {
        assertThat(Reading.of(Files.write(folder.resolve("variant"), file), ImportOptions.NONE)
                        .tickets())
                .isEqualTo(read(csv(CLEAN, ",")).tickets());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "03/Apr/25 3:07 PM",
                "3/abr/25 3:07 p. m.",
                "03.Apr.2025 15:07",
                "03/avr./25 15:07",
                "2025-04-03 15:07",
                "2025/04/03 15:07:00",
                "2025-04-03T17:07:00.000+0200",
                "Apr 3, 2025 3:07 PM",
                "Thursday, 3 April 2025 15:07",
                "03/Apr/25 15:07 PM",
                "45750.6298611"
            })
    void siteDateFormats(String date) throws IOException {
        assertThat(created(ImportOptions.NONE, date)).containsExactly("2025-04-03T15:07:00Z");
    }

    @Test
    void anAmbiguousDateIsSettledByTheFileOrTheFlagAndOtherwiseRefused() throws IOException {
        assertThat(created(ImportOptions.NONE, "03/04/25 10:00", "25/04/25 10:00"))
                .startsWith("2025-04-03T10:00:00Z");
        assertThat(created(ImportOptions.NONE, "03/04/25 10:00", "04/25/25 10:00"))
                .startsWith("2025-03-04T10:00:00Z");
        assertThat(created(
                        new ImportOptions(Map.of(), ImportOptions.DateOrder.DMY, ZoneId.of("Europe/Berlin"), null),
                        "03.04.2025 10:00"))
                .containsExactly("2025-04-03T08:00:00Z");
        assertThat(read("Key,Created\nA-1,03/04/25\nA-2,31/Feb/25\n").refusals())
                .satisfiesExactly(
                        refusal -> assertThat(refusal).contains("2: created \"03/04/25\" is ambiguous", "--date-order"),
                        refusal -> assertThat(refusal).contains("3: created \"31/Feb/25\" is not a date"));
    }

    @Test
    void badRowsAreNamedByTheirLineWhileTheRestLoad() throws IOException {
        Reading reading = read(
                "Title\nKey,Created,Summary\nA-1,2025-01-01,\"two\nlines\"\nA-2,2025-01-01,stray, comma\nA-3,2025-01-01,fine\nA-4,2025-01-01,\"never closed\n");
        assertThat(reading.entries()).hasSize(4);
        assertThat(reading.refusals())
                .satisfiesExactly(
                        refusal -> assertThat(refusal).startsWith("5: the row has more cells"),
                        refusal -> assertThat(refusal).startsWith("7: a quoted cell is not closed"));
        assertThat(reading.notices())
                .anyMatch(notice -> notice.contains("security-level"))
                .anyMatch(notice -> notice.contains("UTC"));
    }

    @Test
    void aYearThatMayComeFirstIsNotGuessed() throws IOException {
        assertThat(read("Key,Created\nA-1,25/04/03\nA-2,25/04/14\n").refusals())
                .hasSize(2)
                .allMatch(refusal -> refusal.contains("--date-order ymd"));
        assertThat(created(new ImportOptions(Map.of(), ImportOptions.DateOrder.YMD, null, null), "25/04/03"))
                .containsExactly("2025-04-03T00:00:00Z");
        assertThat(read("Key,Created\nA-1,25/04/03\n").notices())
                .anyMatch(notice -> notice.contains("is read as 2003-04-25"));
    }

    @Test
    void aFileThatEndsMidRowIsRefusedThereAndAJoinedPartMayReorderItsColumns() throws IOException {
        Reading reading = read(
                "Key,Created,Security Level\nA-1,2025-01-01\nCreated,Key,Security Level\n2025-01-02,A-2,HR\n2025-01-03,A-3");
        assertThat(reading.refusals()).singleElement().asString().startsWith("5: the file ends after 2");
        reading.entries().remove(2);
        assertThat(reading.tickets())
                .extracting(Ticket::key, Ticket::restricted)
                .containsExactly(tuple("A-1", false), tuple("A-2", true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Customer,Value,Currency¶A,1,USD¶B,100,JPY | 3: the account value is in JPY
            name,account value,tier¶A,120,000         | 2: the tier looks like the rest of the account value
            name,account value¶Wayne,10¶wayne,900     | 3: this customer is on line 2 too
            """)
    void aCustomerRowThatWouldMisleadIsRefused(String list, String refusal) throws IOException {
        assertThat(read(list.replace('¶', '\n')).refusals())
                .singleElement()
                .asString()
                .startsWith(refusal);
    }

    @Test
    void unknownHeadersAreRefusedUntilMapped() throws IOException {
        String dutch = "Sleutel,Samenvatting,Aangemaakt\nA-1,Kapot,2025-01-01\n";
        assertThatThrownBy(() -> read(dutch)).hasMessageContainingAll("Sleutel, Samenvatting", "--map");
        var options = new ImportOptions(
                Map.of("sleutel", Column.KEY, "Samenvatting", Column.SUMMARY, "Aangemaakt", Column.CREATED),
                null,
                null,
                null);
        assertThat(read(dutch, options).tickets()).extracting(Ticket::summary).containsExactly("Kapot");
    }

    @Test
    void anEndlessCellIsRefused() throws IOException {
        assertThat(read("Key,Created\nA-1,\"" + "x".repeat(RecordLimit.CHARACTERS + 100_000))
                        .refusals())
                .singleElement()
                .asString()
                .contains("longer than 16 MB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1234.5 / 7             | 1234.5 / 7.0
            1.234,50 € / 12.000 €  | 1234.5 / 12000.0
            $12,000 / $1,234,567   | 12000.0 / 1234567.0
            1 234,5 / 1'200'000    | 1234.5 / 1200000.0
            1.2E+5 / 120k / n/a    | 120000.0 / 120000.0 / null
            12.000 / 500           | ambiguous / 500.0
            -5 / 12% / 1,2,3       | not a number / not a number / not a number
            10 EUR / €20 / £30     | 10.0 / 20.0 / one currency
            """)
    void accountValuesAsSpreadsheetsShowThem(String cells, String expected) throws IOException {
        List<String> values = List.of(cells.split(" / ", -1));
        String rows = IntStream.range(0, values.size())
                .mapToObj(n -> "c" + n + ";" + values.get(n) + "\n")
                .collect(joining());
        List<String> results = read("Kunde;Account Value (EUR)\n" + rows).entries().stream()
                .map(entry -> entry instanceof Export.Customer customer
                        ? String.valueOf(customer.account().accountValue())
                        : entry.toString())
                .toList();
        assertThat(results)
                .zipSatisfy(
                        List.of(expected.split(" / ", -1)),
                        (result, wanted) -> assertThat(result).matches(wanted + "|Malformed.*" + wanted + ".*"));
    }

    @Test
    void anOptOutIsReadAndALaterRowCannotUndoIt() throws IOException {
        Reading reading = read("Name,ARR,Do not call\nAcme,1,Yes\nBirch,1,nein\nCedar,1,\nDune,1,maybe\nAcme,1,no\n");

        assertThat(reading.entries().subList(0, 3))
                .extracting(entry -> ((Export.Customer) entry).account().optedOut())
                .containsExactly(true, false, null);
        assertThat(reading.refusals())
                .satisfiesExactly(
                        refusal -> assertThat(refusal).contains("yes or no"),
                        refusal -> assertThat(refusal).contains("on line 2 too"));
    }

    @Test
    void aCustomerListGivesIdNameAndTierAndRefusesTotalsAndContradictions() throws IOException {
        Reading reading = read(
                "Our accounts\n\nTIER,ID,Name,ARR\nGold,007,\"Acme, Inc.\",10\n,,Birch,\nGold,007,Acme,99\n,Total,,109\n");
        assertThat(reading.entries().subList(0, 2))
                .containsExactly(
                        new Export.Customer(4, "007", new Account("Acme, Inc.", 10.0, "Gold", null)),
                        new Export.Customer(5, "Birch", new Account("Birch", null, null, null)));
        assertThat(reading.refusals())
                .satisfiesExactly(
                        refusal -> assertThat(refusal).contains("on line 4 too"),
                        refusal -> assertThat(refusal).contains("totals"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"'PK\3\4rest'|save the sheet as CSV", "<!DOCTYPE html><html>|web page", "Dear team|not Jira's CSV"
            })
    void otherFilesAreNamedForWhatTheyAre(String content, String message) {
        assertThatThrownBy(() -> read(content)).isInstanceOf(InvalidInput.class).hasMessageContaining(message);
    }

    private List<String> created(ImportOptions options, String... dates) throws IOException {
        String rows = IntStream.range(0, dates.length)
                .mapToObj(n -> "A-" + n + ";" + dates[n] + "\n")
                .collect(joining());
        return read("Key;Created\n" + rows, options).tickets().stream()
                .map(ticket -> ticket.created().toString())
                .toList();
    }

    private Reading read(String content) throws IOException {
        return read(content, ImportOptions.NONE);
    }

    private Reading read(String content, ImportOptions options) throws IOException {
        return Reading.of(Files.writeString(folder.resolve("export"), content), options);
    }

    private static String translated(String csv, String header) {
        return header + csv.substring(csv.indexOf('\n'));
    }

    private static String csv(List<List<String>> rows, String delimiter) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                        .collect(joining(delimiter, "", "\n")))
                .collect(joining());
    }
}
