# Signed webhooks about releases, from GitHub, GitLab, Jenkins and Jira. One that cannot be understood is kept.

- route:
    id: read-webhook
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:webhooks
      steps:
        # Into inbox:releases, where the API and Kafka put theirs too: see call-back.yaml.
        - to: bean:webhooks?method=read
