# Complaints are tagged from the approved themes. Where several are alike and none fits, a theme is proposed.

- route:
    id: tag-complaints
    routeConfigurationId: report
    precondition: "{{hub.serving}}"
    from:
      uri: timer:tag-complaints?period=200
      steps:
        - to: bean:tagger?method=catchUp
        - to: bean:problems?method=clear(${routeId})

- route:
    id: propose-themes
    routeConfigurationId: report
    precondition: "{{hub.serving}}"
    from:
      uri: timer:propose-themes?period=5000&delay=5000
      steps:
        - to: bean:proposer?method=keepUp
        - to: bean:problems?method=clear(${routeId})
