# Live mode only: creates each callback's task unless its label is already there, reads it back, and links it.

- route:
    id: jira-tasks
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.writing}}"
    from:
      uri: outbox:tasks
      steps:
        - to: bean:jiraTasks?method=write
