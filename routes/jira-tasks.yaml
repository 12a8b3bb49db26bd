# Live mode only: creates each callback's task unless its label is already there, reads it back, and links it.

- route:
    id: jira-tasks
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.writing}}"
    from:
      uri: outbox:tasks?oneNode=true
      steps:
        - to: bean:jiraTasks?method=write

- route:
    id: jira-task-removals
    description: Deletes the tasks of an erased customer.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.writing}}"
    from:
      uri: outbox:task-removals
      steps:
        - to: bean:jiraTasks?method=remove
