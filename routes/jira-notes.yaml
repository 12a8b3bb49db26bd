# Live mode only: writes each note as an internal comment, or edits the one that is there, and reads it back.

- route:
    id: jira-notes
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.writing}}"
    from:
      uri: outbox:notes
      steps:
        - to: bean:jiraNotes?method=write
