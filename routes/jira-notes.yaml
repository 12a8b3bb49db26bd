# Live mode only: writes each note as an internal comment, or edits the one that is there, and reads it back.
# The pause switch, the hourly cap and the alarm hold a note in the outbox; see WriteGate.

- route:
    id: jira-notes
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.writing}}"
    from:
      uri: outbox:notes?oneNode=true
      steps:
        - to: bean:jiraNotes?method=write
