# Polls Jira for what changed since the stored cursor. The cursor moves in the transaction that stores the last page.

- route:
    id: jira-sync
    routeConfigurationId: caller-decides
    precondition: "{{hub.serving}} == true && {{hub.jira}} == true"
    from:
      uri: schedule:jira-sync?every={{hub.poll-millis}}
      steps:
        - doTry:
            steps:
              - to: bean:jiraSync?method=changes
              - split:
                  simple: "${body}"
                  streaming: true
                  stopOnException: true
                  steps:
                    - to: bean:jiraSync?method=store
              - to: bean:jiraTaskResults?method=poll
              - to: bean:releaseRematch?method=afterSync
            doCatch:
              # The status page says what is wrong, and the next poll starts from the same cursor.
              - exception: [java.lang.Exception]
                steps:
                  - to: bean:jiraSync?method=report(${exception})
