# The index follows the ledger: each changed ticket is embedded and indexed, with its experiences.

- route:
    id: index
    precondition: "{{hub.learning}}"
    from:
      uri: timer:index?period=50&delay=0
      steps:
        - to: bean:indexer?method=catchUp
