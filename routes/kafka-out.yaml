# Events for other systems, as CloudEvents, and records that could not be read.

- route:
    id: kafka-events
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}} == true && {{hub.kafka}} == true"
    from:
      uri: outbox:events
      steps:
        - to: bean:kafkaRecords?method=toCloudEvent
        - to: kafka:precedent.events?brokers={{hub.kafka-brokers}}&maxBlockMs=5000&requestTimeoutMs=5000&deliveryTimeoutMs=10000

- route:
    id: kafka-dead-letters
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}} == true && {{hub.kafka}} == true"
    from:
      uri: outbox:dead-letters
      steps:
        - to: bean:kafkaRecords?method=toDeadLetter
        - to: kafka:precedent.dead-letters?brokers={{hub.kafka-brokers}}&maxBlockMs=5000&requestTimeoutMs=5000&deliveryTimeoutMs=10000
