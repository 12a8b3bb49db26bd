# The hub with PostgreSQL, Elasticsearch and Kafka, on one machine; docs/operations.md says how to start it.
# Only the hub's port and Kafka's are published, on loopback. Variables come from your environment or from a file .env
# beside this one; one without a value here is passed on if it is set.
x-service: &service
  restart: unless-stopped
  logging:
    driver: local
    options: { max-size: 50m, max-file: "10" }

services:
  precedent:
    <<: *service
    build: .
    ports:
      - "127.0.0.1:8080:8080"
    environment:
      PRECEDENT_DATABASE_URL: postgresql://postgres:5432/precedent
      PRECEDENT_DATABASE_USER: precedent
      PRECEDENT_DATABASE_PASSWORD: ${POSTGRES_PASSWORD:?set it to a random word}
      PRECEDENT_ELASTICSEARCH_URL: http://elasticsearch:9200
      PRECEDENT_ELASTICSEARCH_USER: elastic
      PRECEDENT_ELASTICSEARCH_PASSWORD: ${ELASTIC_PASSWORD:?set it to a random word}
      PRECEDENT_KAFKA_BROKERS: kafka:19092
      PRECEDENT_KAFKA_USER: precedent
      PRECEDENT_KAFKA_PASSWORD: ${KAFKA_PASSWORD:?set it to a random word of letters and digits}
      PRECEDENT_API_TOKEN: ${PRECEDENT_API_TOKEN:?set it to a random word}
      PRECEDENT_ACCESS_URL:
      PRECEDENT_WEBHOOK_SECRET:
      PRECEDENT_EVENTS_URL:
      PRECEDENT_EVENTS_SECRET:
      PRECEDENT_MODE:
      PRECEDENT_NOTES_THRESHOLD:
      PRECEDENT_JIRA_URL:
      PRECEDENT_JIRA_USER:
      PRECEDENT_JIRA_TOKEN:
      PRECEDENT_JIRA_PROJECTS:
      PRECEDENT_JIRA_ENGINEERING:
      PRECEDENT_LLM_URL:
      PRECEDENT_LLM_MODEL:
      PRECEDENT_LLM_KEY:
    volumes:
      - precedent:/data
    depends_on:
      postgres:
        condition: service_healthy
      elasticsearch:
        condition: service_healthy
      kafka:
        condition: service_healthy
    stop_grace_period: 45s
    healthcheck:
      test: ["CMD", "curl", "-fsS", "http://127.0.0.1:8080/actuator/health/readiness"]
      interval: 10s
      start_period: 60s

  postgres:
    <<: *service
    image: postgres:15.14-bookworm
    environment:
      POSTGRES_USER: precedent
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "precedent"]
      interval: 5s
      start_period: 30s

  elasticsearch:
    <<: *service
    image: elasticsearch:8.19.21
    environment:
      discovery.type: single-node
      xpack.security.enabled: "true"
      xpack.security.http.ssl.enabled: "false"
      ELASTIC_PASSWORD: ${ELASTIC_PASSWORD}
      ES_JAVA_OPTS: -Xms1g -Xmx1g
    volumes:
      - elasticsearch:/usr/share/elasticsearch/data
    healthcheck:
      test: ["CMD-SHELL", 'curl -fsS -u "elastic:$$ELASTIC_PASSWORD" "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow&timeout=5s"']
      interval: 10s
      start_period: 90s

  kafka:
    <<: *service
    image: apache/kafka:4.1.0
    ports:
      - "127.0.0.1:9092:9092"
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      # LOCAL and CONTROLLER take no password, and cannot be reached from outside this container.
      KAFKA_LISTENERS: INSIDE://:19092,OUTSIDE://:9092,LOCAL://127.0.0.1:29092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:19092,OUTSIDE://127.0.0.1:9092,LOCAL://127.0.0.1:29092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:SASL_PLAINTEXT,OUTSIDE:SASL_PLAINTEXT,LOCAL:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: LOCAL
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_SASL_ENABLED_MECHANISMS: PLAIN
      KAFKA_LISTENER_NAME_INSIDE_PLAIN_SASL_JAAS_CONFIG: &users org.apache.kafka.common.security.plain.PlainLoginModule required user_precedent="${KAFKA_PASSWORD}";
      KAFKA_LISTENER_NAME_OUTSIDE_PLAIN_SASL_JAAS_CONFIG: *users
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_NUM_PARTITIONS: 4
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: ["CMD", "/opt/kafka/bin/kafka-broker-api-versions.sh", "--bootstrap-server", "127.0.0.1:29092"]
      interval: 15s
      timeout: 15s
      start_period: 60s

volumes:
  precedent:
  postgres:
  elasticsearch:
  kafka:
