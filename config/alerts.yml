# Sample Prometheus rules; docs/operations.md lists the metrics. They assume the scrape job "precedent".
groups:
  - name: precedent
    rules:
      - alert: PrecedentDown
        expr: up{job="precedent"} == 0 or absent(up{job="precedent"})
        for: 2m
        labels: { severity: critical }
        annotations: { summary: A hub does not answer. }
      - alert: PrecedentLedgerDown
        expr: precedent_dependency_up{dependency="ledger"} == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "The database is away or the disk is full, so the hub refuses work." }
      - alert: PrecedentDependencyDown
        expr: min by (dependency) (precedent_dependency_up{dependency!="ledger"}) == 0
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.dependency }} fails. GET /api/v1/status gives the cause." }
      - alert: PrecedentSyncIsBehind
        expr: max(precedent_sync_lag_seconds) > 900
        labels: { severity: warning }
        annotations: { summary: No sync with Jira has completed for 15 minutes. }
      - alert: PrecedentQueueIsStuck
        expr: max by (mailbox) (precedent_queue_age_seconds) > 1800
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "A message in {{ $labels.mailbox }} has waited for half an hour." }
      - alert: PrecedentMessagesFailed
        expr: max by (mailbox) (precedent_queue_failed) > 0
        labels: { severity: warning }
        annotations: { summary: "Messages in {{ $labels.mailbox }} were given up on. Mend the cause, and replay or discard them under Activity." }
      - alert: PrecedentWritesAreHeld
        expr: max(precedent_writes_held) == 1
        for: 15m
        labels: { severity: warning }
        annotations: { summary: "The pause, an alarm or the hourly cap holds notes and tasks back." }
      - alert: PrecedentRecallIsSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(precedent_recall_seconds_bucket[10m]))) > 1
        for: 15m
        labels: { severity: info }
        annotations: { summary: One recall in twenty takes over a second. }
      - alert: PrecedentTokensAreNearlySpent
        expr: max(precedent_llm_tokens_today) > 0.9 * max(precedent_llm_tokens_budget)
        labels: { severity: info }
        annotations: { summary: Nine tenths of the day's token budget are used. }
