# The language model works beside the other routes and never in their way: a ticket is stored, read by rules and given
# its note whether or not a model answers.

- route:
    id: model-suggests
    description: Words a recommendation from a note's evidence, and has the note written again with it.
    routeConfigurationId: degrade-and-retry-later
    precondition: "{{hub.modelling}}"
    from:
      uri: schedule:model-suggests?every=100ms
      steps:
        - to: bean:modelJobs?method=next('SUGGEST')
        - filter:
            simple: "${body} != null"
            steps:
              - setProperty: { name: job, simple: "${body}" }
              - to: bean:noteSuggestions?method=suggest
              - to: bean:modelJobs?method=done(${exchangeProperty.job})

- route:
    id: model-reads
    description: Reads a new ticket's thread, or an old one on request, for what the rules missed.
    routeConfigurationId: degrade-and-retry-later
    precondition: "{{hub.modelling}}"
    from:
      uri: schedule:model-reads?every=100ms
      steps:
        - to: bean:modelJobs?method=next('READ')
        - filter:
            simple: "${body} != null"
            steps:
              - setProperty: { name: job, simple: "${body}" }
              - to: bean:modelReader?method=read
              - to: bean:ticketMemory?method=readAgain(${exchangeProperty.job})
              - to: bean:modelJobs?method=done(${exchangeProperty.job})
