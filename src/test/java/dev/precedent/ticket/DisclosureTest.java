package dev.precedent.ticket;

import static dev.precedent.support.TicketBuilder.ticket;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.support.TicketBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisclosureTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Raised the limit for HARBOR MILLS LTD today   | Raised the limit for (customer) today
            Asked Marta to move the harbor map (u-17)     | Asked (customer) to move the harbor map ((customer))
            Mailed m.quill@example.com, +44 20 7946 0000  | Mailed (e-mail), (phone)
            Set password: hunter22 and token=abcdef123    | Set password: (secret) and token=(secret)
            Reset mquill, login jd7 with password Tulip!2291 | Reset (customer), login (customer) with password (secret)
            Retried card 4111 1111 1111 1111              | Retried card (card)
            Put it on harbor.okta.com, tenant HM-88213     | Put it on (customer), tenant (number)
            Allowed 10.4.2.19 in 1.8.0.1 for Northwind    | Allowed (address) in 1.8.0.1 for (customer)
            See https://northwindtraders.example/a or a.b | See (customer) or a.b
            Paid DE89 3704 0044 0532 0130 00, 123-45-6789 | Paid (number), (number)
            Ran npm i tool@1.2.3 for 100,000 rows in 34 s | Ran npm i tool@1.2.3 for 100,000 rows in 34 s
            """)
    void aFixCrossesCustomersButTheirIdentityDoesNot(String text, String shared) {
        assertThat(Disclosure.acrossCustomers(ticket("A-1").build(), List.of("Northwind Traders"), text))
                .isEqualTo(shared);
    }

    @Test
    void restrictedTextIsNeverRetained() {
        TicketBuilder ticket = ticket("A-1")
                .describing("Salaries")
                .agent("Open")
                .comment(new Party("hr", "HR"), "Hidden", Comment.Visibility.RESTRICTED);
        assertThat(Disclosure.retainable(ticket.build()).comments())
                .extracting(Comment::body)
                .containsExactly("Open");
        assertThat(Json.write(Disclosure.retainable(ticket.restricted().build())))
                .doesNotContain("Salaries", "Export fails", "Open");
    }
}
