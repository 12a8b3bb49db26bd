# The second loop: a release is joined to the complaints it fixes, and each customer gets one callback.

- route:
    id: call-back
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:releases
      steps:
        # The ledger may be behind Jira, so the release comes this way again after the next syncs.
        - to: bean:releaseRematch?method=schedule
        - to: bean:learning?method=learnRelease
        # By frustration × account value, highest first, which is the order in which the tasks appear.
        - to: bean:callbacks?method=rank
        - split:
            simple: "${body}"
            stopOnException: true
            shareUnitOfWork: true
            steps:
              # Into the outbox: see jira-tasks.yaml and kafka-out.yaml.
              - to: bean:callbacks?method=open
