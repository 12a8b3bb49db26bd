# Everything that arrives waits in the inbox until memory has learned from it.

- route:
    id: learn-ticket
    description: Stores a new or changed ticket, reads experiences and customer memories from it, and asks for a note if it is new.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:tickets
      steps:
        - to: bean:ticketMemory?method=learn

- route:
    id: learn-history
    description: The same for tickets from a file or the first load, which never get a note.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.learning}}"
    from:
      uri: inbox:history
      steps:
        - to: bean:ticketMemory?method=learnHistory

- route:
    id: forget-ticket
    description: Removes a deleted, hidden or excluded ticket, and corrects the notes and tasks that drew on it.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:removals
      steps:
        - to: bean:ticketMemory?method=forget

- route:
    id: learn-outcome
    description: Records what a person says an action came to.
    routeConfigurationId: retry-then-keep
    precondition: "{{hub.serving}}"
    from:
      uri: inbox:outcomes
      steps:
        - to: bean:outcomeMemory?method=learn
