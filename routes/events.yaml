# Events for other systems, as CloudEvents: to Kafka, to a signed webhook, or to both.

- route:
    id: event-webhook
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.events}}"
    from:
      uri: outbox:event-webhooks
      steps:
        - to: bean:eventWebhook?method=send

- route:
    id: event-webhook-watch
    routeConfigurationId: report
    precondition: "{{hub.events}}"
    from:
      uri: schedule:event-webhook-watch?every=1s
      steps:
        - to: bean:eventWebhook?method=check
        - to: bean:problems?method=clear(${routeId})

- route:
    id: kafka-events
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}} == true && {{hub.kafka}} == true"
    from:
      uri: outbox:events
      steps:
        - to: bean:kafkaRecords?method=toCloudEvent
        - to: kafka:precedent.events?maxBlockMs=5000&requestTimeoutMs=5000&deliveryTimeoutMs=10000
