# The index follows the ledger: each changed ticket is embedded and indexed, with its experiences.

- route:
    id: index
    routeConfigurationId: report
    precondition: "{{hub.learning}}"
    from:
      uri: schedule:index?every=50ms
      steps:
        - to: bean:indexer?method=catchUp
        - to: bean:problems?method=clear(${routeId})
