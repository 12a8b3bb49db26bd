package dev.precedent.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MailTest {
    private static final String WORDS = "The label printer skips every second page.";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s\n\nOn Tue, 4 Mar 2025 at 10:00, Desk <help@example.com> wrote:\n> It is fixed.",
                "%s\n\nOn Tue, 4 Mar 2025 at 10:00, The Example Support Desk <\nhelp@example.com> wrote:\n\n> It is fixed.",
                "On 04/03/2025 10:00, Desk wrote:\n> It is fixed.\n\n%s",
                "%s\n\nAm 04.03.2025 um 10:00 schrieb Desk:\n> Es ist behoben.",
                "%s\n\nLe 4 mars 2025 à 10:00, Desk a écrit :\n\nC'est corrigé.",
                "%s\n\nEl mar, 4 mar 2025 a las 10:00, Desk escribió:\n> Arreglado.",
                "%s\n\n________________\nFrom: Desk\nSent: 4 March 2025 10:00\nTo: Ida\nSubject: RE: x\n\nIt is fixed.",
                "%s\n\nVon: Desk\nGesendet: Dienstag, 4. März 2025 10:00\nAn: Ida\nBetreff: AW: x\n\nBehoben.",
                "%s\n\n-----Original Message-----\nFrom: help@example.com\nSent: Tuesday\n\nIt is fixed.",
                "%s\n\nBegin forwarded message:\n\nFrom: Pat <pat@example.org>\nDate: 3 March 2025\nTo: us\n\nStop.",
                "Hello team,\n\n%s\n\nBest regards,\nIda Example\nHead of Shipping | Example Ltd\n+44 20 7946 0000",
                "Guten Tag,\n%s\n\nMit freundlichen Grüßen\nIda Example",
                "%s\n-- \nIda Example, who prefers to be called in the morning.",
                "%s\n\nSent from my iPhone",
                "%s\n\nSent from my iPhone\n\nFrom: Sam\nSent: Tuesday\nTo: Gavin\nSubject: RE: VPN\n\nThat fixed it.",
                "%s\r\n\r\nThanks,\r\nIda\r\n\r\nThis e-mail is confidential. If you are not the intended\r\nrecipient, please delete it and notify the sender."
            })
    void mailReadsAsTheCleanTextWould(String mail) {
        assertThat(Mail.ownWords(mail.formatted(WORDS))).isEqualTo(WORDS);
    }

    @Test
    void wrappedLinesAreJoinedButStepsAndSettingsAreNot() {
        assertThat(Mail.ownWords("We tried it on every machine in the warehouse, and it has not\nsolved anything."))
                .isEqualTo("We tried it on every machine in the warehouse, and it has not solved anything.");

        String steps = "1. Close the program on every machine that shares the folder.\n2. Set these.\nPort: 993";
        assertThat(Mail.ownWords(steps)).isEqualTo(steps);
    }

    @Test
    void whatIsForwardedIsKeptApart() {
        String mail = "See below.\n\n---------- Forwarded message ---------\nFrom: Pat <pat@example.org>\n"
                + "Date: Mon, 3 Mar 2025 at 08:00\nSubject: x\n\n" + WORDS;

        assertThat(Mail.ownWords(mail)).isEqualTo("See below.");
        assertThat(Mail.passedOn(mail)).isEqualTo(WORDS);
    }

    @Test
    void fieldsThatAreTheProblemItselfStay() {
        String booking = "This booking fails.\nFrom: Oslo\nTo: Bergen\nSeats: 2";
        assertThat(Mail.ownWords(booking)).isEqualTo(booking);
    }
}
