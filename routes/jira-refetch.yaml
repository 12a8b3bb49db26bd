# Fetches one issue from Jira, and passes it to the inbox as it is now.

- route:
    id: jira-refetch
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}} == true && {{hub.jira}} == true"
    from:
      uri: inbox:jira-issues
      steps:
        - to: bean:jiraRefetch?method=refetch
