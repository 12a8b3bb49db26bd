# What keeps a hub well. A route from "schedule:" runs on one node of a cluster; one from "timer:" runs on each.

- route:
    id: watch-ledger
    description: Notices when the ledger is away or back, and shows this node's problems to the others.
    routeConfigurationId: report
    precondition: "{{hub.learning}}"
    from:
      uri: timer:watch-ledger?period=1s&delay=0
      steps:
        - to: bean:ledgerWatch?method=check
        - to: bean:problems?method=clear(${routeId})

- route:
    id: watch-index
    routeConfigurationId: report
    precondition: "{{hub.serving}} == true && {{hub.elasticsearch}} == true"
    from:
      uri: timer:watch-index?period=3s&delay=0
      steps:
        - to: bean:indexWatch?method=check
        - to: bean:problems?method=clear(${routeId})

- route:
    id: retention
    routeConfigurationId: report
    precondition: "{{hub.serving}}"
    from:
      uri: schedule:retention?every=10m
      steps:
        - to: bean:retention?method=apply
        - to: bean:problems?method=clear(${routeId})

- route:
    id: sweep
    description: After an erasure, clears the ledger's and the index's files of what was deleted.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:erasures
      steps:
        - to: bean:sweeper?method=sweep
