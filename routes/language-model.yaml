# The only way out to a language model: a prompt in, its answer out.

- route:
    id: language-model
    routeConfigurationId: caller-decides
    precondition: "{{hub.llm}}"
    from:
      uri: direct:language-model
      steps:
        - to: bean:openAiChat?method=complete
