# Every request to Jira. JiraHttp sets the method, path and credentials, and judges the reply.

- route:
    id: jira-http
    routeConfigurationId: caller-decides
    precondition: "{{hub.jira}}"
    from:
      uri: direct:jira-http
      steps:
        - to: "{{hub.jira-url}}?httpClient=#jiraHttpClient&throwExceptionOnFailure=false&copyHeaders=false&disableStreamCache=false"
