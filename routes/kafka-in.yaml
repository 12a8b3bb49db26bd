# Tickets, outcomes and releases from other systems. The offset is committed after the ledger has the record.

- route:
    id: kafka-in
    routeConfigurationId: caller-decides
    precondition: "{{hub.serving}} == true && {{hub.kafka}} == true"
    from:
      uri: kafka:precedent.tickets,precedent.outcomes,precedent.releases
      parameters:
        groupId: "{{hub.kafka-group}}"
        autoOffsetReset: earliest
        valueDeserializer: org.apache.kafka.common.serialization.ByteArrayDeserializer
        autoCommitEnable: false
        allowManualCommit: true
        breakOnFirstError: true
        pollTimeoutMs: 1000
        metadataMaxAgeMs: 10000
        sessionTimeoutMs: 10000
      steps:
        - to: bean:kafkaRecords?method=store
        - to: bean:kafkaRecords?method=commit

- route:
    id: kafka-watch
    precondition: "{{hub.serving}} == true && {{hub.kafka}} == true"
    from:
      uri: timer:kafka-watch?period=15s&delay=0
      steps:
        - to: bean:kafkaWatch?method=check

- route:
    id: kafka-dead-letters
    description: Passes on a record that could not be read, with the cause.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}} == true && {{hub.kafka}} == true"
    from:
      uri: outbox:dead-letters
      steps:
        - to: bean:kafkaRecords?method=toDeadLetter
        - to: kafka:precedent.dead-letters?maxBlockMs=5000&requestTimeoutMs=5000&deliveryTimeoutMs=10000
