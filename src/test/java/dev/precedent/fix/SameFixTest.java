package dev.precedent.fix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.Embeddings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SameFixTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Restarted the export worker                  | Please restart your export worker
            Restarted the worker                         | Restarting the export worker
            Restarted the export worker                  | Bounced the export worker
            Rebooted the router                          | Power-cycled the router
            Rebooted the scanner                         | Turn the scanner off and on again
            Raised the proxy timeout                     | Increased the time limit on the proxy
            Raised the proxy timeout to 300 s            | Bumped the proxy timeout
            Switched the export to streaming             | Stream the export
            Switched the export to streaming             | Enabled streaming for the export
            Streamed the CSV and raised the proxy timeout | Switched the CSV export to streaming and increased the proxy timeout
            Clear the browser cache                      | Emptied the cache in the browser
            Flushed the DNS cache                        | Purge the DNS cache
            Upgraded the driver to 4.2                   | Update the driver to 4.2.0
            Turned off the result cache                  | Disable the result cache
            Rotated the API key                          | Regenerated the API key
            Whitelisted our sending domain               | Allow the sending domain
            Rebuilt the search index                     | Recreated the search index
            Reinstall the app                            | Re-installed the application
            Lowered the batch size                       | Reduce batch size
            Rolled the release back                      | Reverted the release
            """)
    void theSameFixInDifferentWordsIsOne(String one, String other) {
        assertThat(Embeddings.SAME_FIX.test(one, other)).isTrue();
        assertThat(Embeddings.SAME_FIX.test(other, one)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Clear the browser cache              | Clear the server cache
            Upgrade the mobile client app to 2.3 | Upgrade the mobile client app to 2.4
            Enable the hourly result cache       | Disable the hourly result cache
            Turn on the hourly result cache      | Turn off the hourly result cache
            Raised the batch size                | Lowered the batch size
            Restart the app                      | Reinstall the app
            Restarted the export worker          | Restarted the database
            Restarted the export worker          | Restarted the import worker
            Restarted the export worker          | Switched the export to streaming
            Raised the proxy timeout             | Raised the memory limit
            Raised the proxy timeout             | Raised the database timeout
            Reset the password                   | Reset the two-factor token
            Update the printer driver            | Update the printer firmware
            Switch to Chrome                     | Switch to Firefox
            Export as CSV                        | Export as PDF
            Added the SPF record                 | Removed the SPF record
            Set the batch size to 500            | Set the batch size to 5000
            Restarted the worker                 | Restarted the worker and raised the proxy timeout
            Use the proxy                        | Do not use the proxy
            Installed the plugin                 | Uninstalled the plugin
            Cleared the cache                    | Cleared the cookies
            Restarted the export worker          | Checked the export worker
            """)
    void fixesThatOnlySoundAlikeStayApart(String one, String other) {
        assertThat(Embeddings.SAME_FIX.test(one, other)).isFalse();
        assertThat(Embeddings.SAME_FIX.test(other, one)).isFalse();
    }
}
