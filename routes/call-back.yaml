# The second loop: a release is joined to the complaints it fixes, each customer gets one callback, and what they say
# counts for or against the fix.

- route:
    id: learn-release
    description: Merges an announcement with the others for that release. A withdrawal takes its callbacks back at once.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:releases
      steps:
        - to: bean:releaseMemory?method=learn
        - filter:
            simple: "${body} != null"
            steps:
              # The ledger may be behind Jira, so the release is matched again after the next syncs.
              - to: bean:releaseRematch?method=schedule

- route:
    id: call-back
    description: Runs when a release ships, and again when a fix version or a link that bears on it changes.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:release-matches?oneNode=true
      steps:
        - to: bean:releaseMemory?method=match
        - filter:
            simple: "${body} != null"
            steps:
              # By frustration × account value, highest first, which is the order in which the tasks appear.
              - to: bean:callbacks?method=rank
              - split:
                  simple: "${body}"
                  stopOnException: true
                  shareUnitOfWork: true
                  steps:
                    - to: bean:callbacks?method=open

- route:
    id: word-task
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:task-requests
      steps:
        # Into the outbox: see jira-tasks.yaml.
        - to: bean:tasks?method=publish

- route:
    id: learn-call
    description: Takes the result that an agent gave on the task.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:calls
      steps:
        - to: bean:callResults?method=learn

- route:
    id: release-day
    description: A release that was announced ahead of its date only proposes until then.
    routeConfigurationId: report
    precondition: "{{hub.serving}}"
    from:
      uri: schedule:release-day?every=10m&after=1m
      steps:
        - to: bean:rematches?method=cameDue
        - to: bean:problems?method=clear(${routeId})
