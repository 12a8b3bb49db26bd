# The import command: an export is read in batches, each of which goes to the inbox as history.

- route:
    id: import
    routeConfigurationId: caller-decides
    from:
      uri: direct:import
      steps:
        - split:
            simple: "${body}"
            streaming: true
            stopOnException: true
            steps:
              - to: bean:importer?method=store
