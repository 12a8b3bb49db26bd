# The first loop: a new ticket gets one internal note on what worked and what failed before.

- route:
    id: advise
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:note-requests
      steps:
        # There is no draft when nothing fits. A language model gets a few seconds to add to it: see model-jobs.yaml.
        - to: bean:notes?method=draft
        - filter:
            simple: "${body} != null"
            steps:
              # Into the outbox: see jira-notes.yaml and events.yaml.
              - to: bean:notes?method=publish

- route:
    id: spread-fix
    description: Asks again for the notes of the open tickets that are like one that has just been solved.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:new-fixes
      steps:
        - to: bean:newFixes?method=spread
