# The frame's fixed settings. Precedent's own are described in config/application.example.yml.
spring:
  main:
    banner-mode: "off"
    log-startup-info: false
  autoconfigure:
    exclude:
      - org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
      # With Camel's health checks off, this calls a working Kafka consumer out of service.
      - org.apache.camel.spring.boot.actuate.health.CamelAvailabilityCheckAutoConfiguration
  web:
    resources:
      add-mappings: false
  mvc:
    formcontent:
      filter:
        enabled: false
  servlet:
    multipart:
      enabled: false
  lifecycle:
    timeout-per-shutdown-phase: 10s
server:
  address: 127.0.0.1
  compression:
    enabled: true
    mime-types: text/css,text/javascript
  tomcat:
    use-relative-redirects: true
    max-http-form-post-size: 10MB
  # This session holds only a message for the next page, or a single sign-on that is under way.
  servlet:
    session:
      tracking-modes: cookie
      cookie:
        same-site: lax
springdoc:
  paths-to-match: /api/**
  default-produces-media-type: application/json
  override-with-generic-response: false
  writer-with-order-by-keys: true
management:
  observations:
    enable:
      "[spring.security]": false
  endpoints:
    web:
      exposure:
        include: health,prometheus
      discovery:
        enabled: false
  endpoint:
    health:
      show-components: always
      probes:
        enabled: true
      group:
        readiness:
          include: readinessState,ledger
      status:
        order: down,out-of-service,degraded,up,unknown
  health:
    defaults:
      enabled: false
camel:
  main:
    shutdown-timeout: 5
    stream-caching-enabled: false
    startup-summary-level: "Off"
    jmx-enabled: false
  health:
    enabled: false
logging:
  # For LOGGING_FILE_NAME.
  logback:
    rollingpolicy:
      max-history: 30
      total-size-cap: 500MB
  pattern:
    console: "%d{yyyy-MM-dd HH:mm:ss} %-5level %msg%n%ex{short}"
    file: "%d{yyyy-MM-dd HH:mm:ss} %-5level %msg%n%ex{short}"
  level:
    root: warn
    dev.precedent: info
    # These repeat what the hub reports in its own words, or quote requests.
    org.springframework.boot.SpringApplication: "off"
    org.springframework.boot.diagnostics: "off"
    org.springframework.boot.web.server.servlet.context: error
    org.springframework.context.annotation: error
    org.springframework.web: error
    org.springframework.transaction: "off"
    org.apache.kafka: "off"
    org.apache.camel.component.kafka: "off"
    org.apache.camel.processor: "off"
    org.apache.commons.dbcp2: "off"
    org.apache.camel.impl.engine: error
    org.apache.camel.dsl.yaml: error
    org.apache.camel.spring.boot: error
    org.apache.lucene: error
    org.elasticsearch.client: error
    org.flywaydb: error
    ai.djl: error
    org.springdoc: error
    io.modelcontextprotocol: "off"
