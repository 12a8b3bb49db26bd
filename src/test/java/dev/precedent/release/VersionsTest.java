package dev.precedent.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.TicketBuilder;
import dev.precedent.ticket.Version;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"v2.3.0", "2.3", "Release 2.3.0", "release/v2.3.0", "2.3.0.GA", "2.3.0+build.7", "refs/tags/v2.3"
            })
    void spellingsOfOneVersionAgree(String name) {
        assertThat(Version.of(name))
                .isEqualTo(Version.of("2.3.0"))
                .isNotEqualTo(Version.of("2.30"))
                .isNotEqualTo(Version.of("2.3.0-rc1"));
    }

    @ParameterizedTest
    @CsvSource({
        "2.3,         2.2,       false, 2.3",
        "2.3,         2.3.0,     true,  2.3",
        "2.3,         2.10,      true,  2.3",
        "2.3,         2.3.0-rc1, false, 2.3",
        "2.2.4 2.3.1, 2.3.0,     false, 2.3.1",
        "2.2.4 2.3.1, 2.2.3,     false, 2.2.4",
        "2.2.4 2.3.1, 2.2.5,     true,  2.2.4",
        "2.2.4 2.3.1, 2.1.9,     false, 2.2.4",
        "2.2.4 2.3.1, 2.4.0,     true,  2.3.1",
        "2.2.4 2.4.1, 2.3.5,     false, 2.4.1"
    })
    void maintenanceLinesCount(String fixedIn, String theirs, boolean holds, String release) {
        FixedIn.Position position = fixedIn(fixedIn).of(Version.of(theirs), null);

        assertThat(List.of(position.holds(), position.release().name())).containsExactly(holds, release);
    }

    @Test
    void aVagueVersionCannotBePlaced() {
        assertThat(Stream.of("5.2", "4", "5", "5.x", "latest").filter(fixedIn("5.2.4")::canPlace))
                .containsExactly("5.2", "4");
        assertThat(fixedIn("build-174").canPlace("7.9")).isFalse();
    }

    @Test
    void aLaterLineThatShippedBeforeThePatchLacksIt() {
        assertThat(fixedIn("2.2.4").of(Version.of("2.3.0"), TicketBuilder.CREATED.minusSeconds(1)))
                .isEqualTo(new FixedIn.Position(false, null));
    }

    private static FixedIn fixedIn(String names) {
        return new FixedIn(Stream.of(names.split(" ", -1))
                .map(name -> new FixedIn.Shipped(name, Version.of(name), TicketBuilder.CREATED))
                .toList());
    }
}
