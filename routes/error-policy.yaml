# What happens when a step fails. Routes choose a policy by its id.

# For routes that start from the inbox or outbox. The message stays in the ledger until the route ends well.
- routeConfiguration:
    id: retry-then-keep
    onException:
      # Waiting for earlier work, or for a pause to end, is no failure.
      - onException:
          exception: [dev.precedent.mailbox.NotYet]
          handled: { constant: "true" }
          steps:
            - to: bean:retries?method=postpone(${exchangeProperty.message}, ${exception})
      # An outage is waited out, however long it lasts.
      - onException:
          exception:
            - dev.precedent.common.Unavailable
            - org.apache.kafka.common.errors.RetriableException
            - org.apache.kafka.common.errors.AuthenticationException
          handled: { constant: "true" }
          steps:
            - to: bean:retries?method=waitOut(${exchangeProperty.message}, ${exception})
      # Trying again cannot help until a person has changed something.
      - onException:
          exception: [dev.precedent.mailbox.Refused]
          handled: { constant: "true" }
          steps:
            - to: bean:retries?method=keep(${exchangeProperty.message}, ${exception})
      # Outside live mode's filter, a write is only recorded.
      - onException:
          exception: [dev.precedent.mailbox.OutOfScope]
          handled: { constant: "true" }
          steps:
            - to: bean:retries?method=shelve(${exchangeProperty.message})
      # Anything else is retried with back-off, then kept with its cause for replay.
      - onException:
          exception: [java.lang.Exception]
          handled: { constant: "true" }
          steps:
            - to: bean:retries?method=retryOrKeep(${exchangeProperty.message}, ${exception})

# For the language model's jobs. Validation, the repair pass and the second model have all been tried by now.
- routeConfiguration:
    id: degrade-and-retry-later
    onException:
      - onException:
          exception: [java.lang.Exception]
          handled: { constant: "true" }
          steps:
            - filter:
                simple: "${exchangeProperty.job} != null"
                steps:
                  - to: bean:modelJobs?method=degrade(${exchangeProperty.job}, ${exception})

# For upkeep on a timer, which simply runs again. The failure stands in the status until then.
- routeConfiguration:
    id: report
    onException:
      - onException:
          exception: [java.lang.Exception]
          handled: { constant: "true" }
          steps:
            - to: bean:problems?method=failed(${routeId}, ${exception})

# For calls out. The failure goes back to the caller, unlogged, since it may quote a ticket.
- routeConfiguration:
    id: caller-decides
    errorHandler:
      noErrorHandler: {}
