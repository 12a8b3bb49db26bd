# Now and then, compares the ledger with a list of all Jira's issues, to find deletions that sent no webhook
# and anything else that was missed. Each suspect goes to jira-refetch.yaml.

- route:
    id: jira-reconcile
    routeConfigurationId: caller-decides
    precondition: "{{hub.serving}} == true && {{hub.jira}} == true"
    from:
      uri: schedule:jira-reconcile?every={{hub.reconcile-millis}}
      steps:
        - doTry:
            steps:
              - to: bean:jiraReconcile?method=dropExcludedProjects
              - to: bean:jiraReconcile?method=suspects
              - split:
                  simple: "${body}"
                  stopOnException: true
                  steps:
                    - to: bean:jiraReconcile?method=refetch
            doCatch:
              - exception: [java.lang.Exception]
                steps:
                  - to: bean:jiraReconcile?method=report(${exception})
