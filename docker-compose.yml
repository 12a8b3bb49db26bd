# The hub with Elasticsearch and Kafka, on one machine. Only the hub's port and Kafka's are published, on loopback.
# A variable without a value is passed on from your environment or from a file .env beside this one.
services:
  precedent:
    build: .
    restart: unless-stopped
    ports:
      - "127.0.0.1:8080:8080"
    environment:
      PRECEDENT_ELASTICSEARCH_URL: http://elasticsearch:9200
      PRECEDENT_KAFKA_BROKERS: kafka:19092
      PRECEDENT_API_TOKEN:
      PRECEDENT_WEBHOOK_SECRET:
      PRECEDENT_MODE:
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
      elasticsearch:
        condition: service_healthy
      kafka:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "curl", "-fsS", "http://127.0.0.1:8080/actuator/health/readiness"]
      interval: 10s
      start_period: 60s

  elasticsearch:
    image: elasticsearch:8.19.21
    restart: unless-stopped
    environment:
      discovery.type: single-node
      xpack.security.enabled: "false"
      ES_JAVA_OPTS: -Xms1g -Xmx1g
    volumes:
      - elasticsearch:/usr/share/elasticsearch/data
    healthcheck:
      test: ["CMD", "curl", "-fsS", "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow&timeout=5s"]
      interval: 10s
      start_period: 90s

  kafka:
    image: apache/kafka:4.1.0
    restart: unless-stopped
    ports:
      - "127.0.0.1:9092:9092"
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INSIDE://:19092,OUTSIDE://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:19092,OUTSIDE://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,OUTSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: ["CMD", "/opt/kafka/bin/kafka-broker-api-versions.sh", "--bootstrap-server", "127.0.0.1:19092"]
      interval: 15s
      timeout: 15s
      start_period: 60s

volumes:
  precedent:
  elasticsearch:
  kafka:
