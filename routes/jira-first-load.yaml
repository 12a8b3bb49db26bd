# Reads Jira's history once, newest first, beside the sync. Each page is stored with the place to resume from.

- route:
    id: jira-first-load
    routeConfigurationId: caller-decides
    precondition: "{{hub.serving}} == true && {{hub.jira}} == true"
    from:
      uri: schedule:jira-first-load?every={{hub.poll-millis}}
      steps:
        - doTry:
            steps:
              - to: bean:firstLoad?method=remaining
              - split:
                  simple: "${body}"
                  streaming: true
                  stopOnException: true
                  steps:
                    - to: bean:firstLoad?method=store
            doCatch:
              - exception: [java.lang.Exception]
                steps:
                  - to: bean:firstLoad?method=report(${exception})
