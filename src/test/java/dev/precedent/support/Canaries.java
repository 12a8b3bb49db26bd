package dev.precedent.support;

/** Two customers, with a word in each place that the first must never be shown. */
public final class Canaries {
    public static String[] secret() {
        return new String[] {
            "INTERNALWORD",
            "internalworker",
            "Zenith",
            "OTHERWORD",
            "Z-1",
            "987654",
            "987,654",
            "rustration",
            "REMARKWORD",
            "SOURCEWORD",
            "PROOFWORD",
            "NOTEWORD",
            "Citrix"
        };
    }

    private Canaries() {}

    public static void plant(TestHub hub) {
        hub.put("customers/acme", "{'name': 'Acme', 'accountValue': 987654}");
        hub.put("customers/zenith", "{'name': 'Zenith'}");
        hub.put("tickets/Z-1", """
                {'summary': 'Report export fails with 504 OTHERWORD', 'customer': 'zenith', 'status': 'done', 'resolution': 'Done', 'created': '2024-12-01T09:00:00Z', 'comments': [
                  {'author': 'Sam', 'body': 'Switched the export to streaming OTHERWORD.', 'created': '2024-12-02T09:00:00Z', 'visibility': 'public'},
                  {'fromCustomer': true, 'body': 'That fixed it.', 'created': '2024-12-03T09:00:00Z'}]}""");
        hub.put("tickets/A-1", """
                {'summary': 'Report export fails with 504', 'description': 'We use PostgreSQL 14. This is unacceptable.', 'customer': 'acme', 'created': '2025-01-10T09:00:00Z', 'comments': [
                  {'author': 'Sam', 'body': 'Please clear the browser cache.', 'created': '2025-01-11T09:00:00Z', 'visibility': 'public'},
                  {'fromCustomer': true, 'body': 'That did not help. We use MySQL 8.', 'created': '2025-01-12T09:00:00Z'},
                  {'author': 'Sam', 'body': 'Restarted the internalworker; no change. They use Citrix. INTERNALWORD', 'created': '2025-01-13T09:00:00Z', 'visibility': 'internal'},
                  {'fromCustomer': true, 'body': 'Forwarded by mistake: INTERNALWORD', 'created': '2025-01-14T09:00:00Z', 'visibility': 'internal'}]}""");
        hub.post(
                "outcomes",
                "{'ticket': 'A-1', 'action': 'Raised the proxy timeout', 'outcome': 'failure', 'verification': 'PROOFWORD'}");
        hub.put(
                "tickets/PASTED-1",
                "{'summary': 'Report export fails INTERNALWORD', 'description': 'We use Citrix.', 'customer': 'acme', 'status': 'done'}");
        hub.post(
                "outcomes",
                "{'ticket': 'A-1', 'action': 'Moved them to the Zenith shard', 'outcome': 'failure', 'internal': true}");
        hub.post(
                "outcomes",
                "{'ticket': 'A-1', 'action': 'Renewed the (customer) OTHERWORD licence', 'outcome': 'failure'}");
        hub.post("memories", "{'customer': 'acme', 'type': 'fact', 'text': 'Pays late INTERNALWORD.'}");
        hub.post(
                "memories",
                "{'customer': 'acme', 'type': 'frustration', 'text': 'Frustration is high.', 'level': 5, 'internal': false}");
        String shared = hub.post(
                        "memories",
                        "{'customer': 'acme', 'type': 'fact', 'text': 'Prefers e-mail.', 'internal': false, 'source': 'SOURCEWORD'}")
                .path("id")
                .asString();
        hub.post("memories/" + shared + "/annotate", "{'text': 'REMARKWORD'}");
        hub.settle();
    }
}
