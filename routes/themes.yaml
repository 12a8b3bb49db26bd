# Complaints are tagged from the approved themes. Where several are alike and none fits, a theme is proposed.

- route:
    id: tag-complaints
    routeConfigurationId: report
    precondition: "{{hub.serving}}"
    from:
      uri: schedule:tag-complaints?every=200ms
      steps:
        - to: bean:tagger?method=catchUp
        - to: bean:problems?method=clear(${routeId})

- route:
    id: propose-themes
    routeConfigurationId: report
    precondition: "{{hub.serving}}"
    from:
      uri: schedule:propose-themes?every=5s&after=5s
      steps:
        - to: bean:proposer?method=keepUp
        - to: bean:problems?method=clear(${routeId})
