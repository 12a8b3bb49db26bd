package dev.precedent.advice;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.fix.Fix;
import dev.precedent.support.Embeddings;
import dev.precedent.ticket.Citation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroundingTest {
    private static final Citation SOURCE = new Citation(1, "SUP-1", true);
    private static final Evidence EVIDENCE = new Evidence(
            1,
            true,
            List.of(new Evidence.Precedent(SOURCE, "Export in UTF-8 fails, see ENG-7", "fixed in 2.3", true, null)),
            List.of(fix("Switched the export to streaming", 2, 0), fix("Restarted the export worker", 0, 2)),
            List.of(),
            List.of(),
            List.of(),
            List.of("Cleared the browser cache"),
            null);

    private final Grounding grounding = new Grounding(EVIDENCE, Embeddings.SAME_FIX);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Stream the export in UTF-8.                          | SUP-1        | Stream the export in UTF-8.
            Stream the export, as in SUP-1.                      |              | Stream the export, as in SUP-1.
            Stream the export.                                   |              |
            Stream the export.                                   | SUP-1 SUP-10 |
            Stream the export. SUP-12 streamed its export too.   | SUP-1        | Stream the export.
            Stream the export, as in ENG-7.                      | SUP-1        |
            Upgrade to 2.3. It is fixed in 2.2 too.              | SUP-1        | Upgrade to 2.3.
            Stream the export, which worked 9 of 9 times.        | SUP-1        |
            Stream the export from https://other.example/get.    | SUP-1        |
            Stream the export and disable the firewall.          | SUP-1        |
            Stream the export, as v-777 and #4411 show.          | SUP-1        |
            Tell the customer to pay a fee.                      | SUP-1        |
            I recommend rebooting the export worker first.       | SUP-1        |
            Empty the browser cache, then stream the export.     | SUP-1        |
            Stream the export, and do not restart the worker.    | SUP-1        | Stream the export, and do not restart the worker.
            """)
    void anActionStandsOnlyIfTheEvidenceBearsItOut(String text, String sources, String kept) {
        var claim = new Suggestion.Claim(text, sources == null ? List.of() : List.of(sources.split(" ", -1)));
        var said = new Suggestion("", claim, Suggestion.Claim.NONE, "", "");

        assertThat(grounding.of(said).action().text()).isEqualTo(requireNonNullElse(kept, ""));
        assertThat(grounding.objection(said).isPresent()).isEqualTo(kept == null);
    }

    @Test
    void noOtherPartMayInventATicketOrSayFixed() {
        var said = new Suggestion(
                "The export times out. This has been fixed.",
                Suggestion.Claim.NONE,
                new Suggestion.Claim("It worked.", List.of("SUP-2")),
                "Check that it is fixed.",
                "Ticket #4711 differs.");

        assertThat(grounding.of(said))
                .isEqualTo(new Suggestion(
                        "The export times out.",
                        Suggestion.Claim.NONE,
                        Suggestion.Claim.NONE,
                        "Check that it is fixed.",
                        ""));
    }

    private static Fix fix(String action, int worked, int failed) {
        return new Fix(List.of(action), worked, failed, 0, null, List.of(), List.of(SOURCE), List.of());
    }
}
