# Conversations: hearing and speaking, handing a callback to a dialler, and ending what was left open.
# An ended conversation goes to inbox:tickets, and is learned from like any thread: see learn.yaml.

- route:
    id: transcribe
    routeConfigurationId: caller-decides
    precondition: "{{hub.voice}}"
    from:
      uri: direct:transcribe
      steps:
        - to: bean:openAiVoice?method=transcribe

- route:
    id: speak
    routeConfigurationId: caller-decides
    precondition: "{{hub.voice}}"
    from:
      uri: direct:speak
      steps:
        - to: bean:openAiVoice?method=speak

- route:
    id: dial
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.dialling}}"
    from:
      uri: outbox:dials
      steps:
        # There is no order if the callback was withdrawn or done meanwhile.
        - to: bean:dials?method=order
        - filter:
            simple: "${body} != null"
            steps:
              - to: bean:dialler?method=send

- route:
    id: end-idle-conversations
    routeConfigurationId: report
    precondition: "{{hub.serving}}"
    from:
      uri: schedule:end-idle-conversations?every=5m&after=1m
      steps:
        - to: bean:endings?method=endIdle
        - to: bean:problems?method=clear(${routeId})
