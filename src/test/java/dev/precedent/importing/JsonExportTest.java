package dev.precedent.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonExportTest {
    @TempDir
    Path folder;

    /** Each record as "line:key", or "line:!" if it is malformed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'key': 'A'}¶{'key': 'B'}                                              | 1:A 2:B
            {'key': 'A'¶¶{'key': 'B'}¶nonsense¶{'key': 'C'} x¶{'key': 'D'}¶        | 1:! 3:B 4:! 5:! 6:D
            nonsense¶{'key': 'B'}                                                  | 1:! 2:B
            {'total': 2, 'names': {'a': 1}, 'issues': [{'key': 'A'}, {'key': 'B'}], 'isLast': true} | 1:A 1:B
            {'issues': [{'key': 'A'}]}¶{'issues': [{'key': 'B'}]}                  | 1:A 2:B
            [¶ {'key': 'A'},¶ 7,¶ {'key': 'B'}¶]                                   | 2:A 3:! 4:B
            {¶ 'key': 'A'¶}¶{¶ 'key': 'B'¶}                                        | 1:A 4:B
            {'issues': [¶{'key': 'A'},¶{'key': 'B                                  | 2:A 3:!
            """)
    void everyShapeIsReadWithItsLinesWhetherGzippedOrNot(String content, String expected) throws IOException {
        byte[] plain = ("\ufeff" + content.replace('\'', '"').replace("¶", "\r\n")).getBytes(UTF_8);
        assertThat(read(plain)).isEqualTo(expected);
        assertThat(read(gzip(plain))).isEqualTo(expected);
    }

    @Test
    void aCutGzipGivesWhatCameBeforeAndThenSaysSo() throws IOException {
        byte[] whole = gzip(IntStream.range(0, 5000)
                .mapToObj(n -> "{\"key\": \"A-" + n + "\"}\n")
                .collect(joining())
                .getBytes(UTF_8));
        List<Export.Entry> entries = entries(Arrays.copyOf(whole, whole.length / 2));
        assertThat(entries).hasSizeGreaterThan(100).last().asString().contains("cut short");
    }

    @Test
    void anOversizedOrOverdeepRecordIsRefusedAndTheNextIsRead() throws IOException {
        String content = "{\"key\": \"" + "x".repeat(RecordLimit.CHARACTERS) + "\"}\n{\"a\": " + "[".repeat(5000)
                + "\n{\"key\": \"B\"}";
        assertThat(read(content.getBytes(UTF_8))).isEqualTo("1:! 2:! 3:B");
    }

    private String read(byte[] content) throws IOException {
        return entries(content).stream()
                .map(entry -> entry.line() + ":"
                        + (entry instanceof Export.Issue
                                ? entry.issue().path("key").asString()
                                : "!"))
                .collect(joining(" "));
    }

    private List<Export.Entry> entries(byte[] content) throws IOException {
        return Reading.of(Files.write(folder.resolve("export"), content), ImportOptions.NONE)
                .entries();
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(content);
        }
        return zipped.toByteArray();
    }
}
