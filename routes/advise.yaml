# The first loop: a new ticket gets one internal note on what worked and what failed before.

- route:
    id: advise
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:note-requests
      steps:
        # There is no draft when nothing fits.
        - to: bean:notes?method=draft
        - filter:
            simple: "${body} != null"
            steps:
              # The language model's recommendation, if one is set and it cites the evidence.
              - to: bean:notes?method=addSuggestion
              # Into the outbox: see jira-notes.yaml and kafka-out.yaml.
              - to: bean:notes?method=publish
