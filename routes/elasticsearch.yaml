# Searches and writes when Elasticsearch is the index. The body is the client's request builder,
# because camel-elasticsearch drops "knn" from a JSON body.

- route:
    id: elasticsearch-search
    routeConfigurationId: caller-decides
    precondition: "{{hub.elasticsearch}}"
    from:
      uri: direct:elasticsearch-search
      steps:
        - to: elasticsearch:precedent?operation=Search

- route:
    id: elasticsearch-bulk
    routeConfigurationId: caller-decides
    precondition: "{{hub.elasticsearch}}"
    from:
      uri: direct:elasticsearch-bulk
      steps:
        - to: elasticsearch:precedent?operation=Bulk
