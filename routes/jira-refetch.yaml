# A webhook (POST /webhooks/jira) or a suspicion is only a hint. This fetches the issue, and passes it to the inbox
# as it is now, or as removed.

- route:
    id: jira-refetch
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}} == true && {{hub.jira}} == true"
    from:
      uri: inbox:jira-issues
      steps:
        - to: bean:jiraRefetch?method=refetch
