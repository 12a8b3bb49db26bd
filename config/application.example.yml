# Every setting, with its default. Copy this file to config/application.yml in the folder where you run Precedent,
# or use variables: precedent.jira.search-lag is PRECEDENT_JIRA_SEARCH_LAG. A variable outranks the file.
precedent:
  # shadow records what it would write to Jira; live writes it.
  mode: shadow

  api:
    # The admin bearer token. Unset: one is made and kept in the data folder, as api-token.
    token: ""

  access:
    # The address at which people reach the console, if that is not where the hub listens. With https, cookies are
    # marked secure.
    url: ""
    # How long a sign-in lasts.
    session: 12h
    # For each token or person. Admins are not limited, unless limit-admins is true.
    requests-per-minute: 600
    limit-admins: false
    # OpenID Connect. Register the redirect address URL/sign-in/return with the provider.
    oidc:
      issuer: ""
      client-id: ""
      client-secret: ""
      scope: openid profile email
      # Each role lists the values of this claim, or the verified e-mail addresses, that grant it. Others are refused.
      claim: groups
      admins: []
      agents: []
      viewers: []

  # OpenAI-compatible transcription and speech, for talking in the console. The URL ends in /v1.
  voice:
    url: ""
    key: ""
    transcription-model: whisper-1
    speech-model: tts-1
    voice: alloy
    # Shown and spoken before the microphone opens.
    notice: This conversation is recorded and transcribed so that we can remember it. If you do not agree, please say so now.

  # Where "Call now" can hand a callback's brief, signed with the secret.
  dialler:
    url: ""
    secret: ""

  webhook:
    # The secret of every webhook source that has none of its own. Unset: webhooks are refused.
    secret: ""
    github: ""
    gitlab: ""
    jenkins: ""

  # For a hub that serves several products. Once any is set, a webhook from an unlisted place is ignored.
  # products:
  #   Reports:
  #     repositories: [example/reports]
  #     jobs: [reports-deploy]
  #     projects: [REP]

  callbacks:
    # Working days from a callback's opening to its due date.
    due-days: 3

  jira:
    # Unset: the hub runs without Jira.
    url: ""
    # With a user, the token is sent as Basic (Cloud); without, as Bearer (Data Center).
    user: ""
    token: ""
    # Support projects get notes and callbacks. Unset: every project that the account can see, less engineering.
    projects: []
    # Projects that are read only for their fixes.
    engineering: []
    # Projects, and a JQL filter, that are never read. What the ledger already holds of them is removed.
    exclude-projects: []
    exclude: ""
    # Account ids or names that are never customers. Whoever is assigned two or more tickets counts as staff anyway.
    staff: []
    poll: 60s
    # Every so many polls, the ledger is compared with all of Jira to find deletions.
    reconcile-every: 30
    webhook-secret: ""
    timeout: 30s
    # A PEM file with a private certificate authority, trusted besides the usual ones.
    ca: ""
    proxy:
      url: ""
      user: ""
      password: ""
    # How far search may be behind. After a lost reply, a task is looked for this long before it is created again.
    search-lag: 2m

    live:
      # JQL. Outside it, live mode only records, as shadow mode does.
      filter: ""
      # Notes and tasks created or edited in any 60 minutes. Beyond that they wait.
      writes-per-hour: 500

    # In a service desk, notes are internal comments. Elsewhere they need one of these three.
    notes:
      role: ""
      group: ""
      # Accept that every reader of the project sees them.
      unrestricted: false

    tasks:
      # Unset: the first support project.
      project: ""
      type: Task
      # An account id on Cloud, a user name on Data Center. Unset: the agent who had the customer's ticket.
      assignee: ""
      # The name or id of a security level. Outside a service desk, tasks need this or unrestricted.
      security: ""
      unrestricted: false
      # The link type from a task to its tickets.
      link: Relates
      # Further fields as Jira's JSON, such as '{"priority": {"name": "High"}}'.
      fields: "{}"

  embedding:
    # false: recall by keywords only.
    enabled: true
    # english (23 MB) or multilingual (480 MB, some 50 languages, half as fast). After a change, tickets are found by
    # keywords while they are embedded again in the background.
    model: english
    # A folder with model.onnx and tokenizer.json, for a machine without internet access or for another model.
    folder: ""
    # Where the model is kept. Unset: precedent under $XDG_CACHE_HOME or ~/.cache.
    cache: ""
    hub: https://huggingface.co

  # An OpenAI-compatible chat model, which words recommendations and reads new tickets' threads. The URL ends in /v1.
  llm:
    url: ""
    model: ""
    key: ""
    # Asked when the first fails. Without a URL it is on the first one's server, with the same key.
    second:
      url: ""
      model: ""
      key: ""
    # For one call.
    timeout: 20s
    # How long a note waits for the model. A later answer is added by an edit.
    patience: 10s
    # The first wait before degraded work is tried again. It doubles, up to an hour.
    retry: 1m
    # Prompts are cut to fit so many tokens, with the answer. 4096 is Ollama's usual window.
    context: 4096
    # For both models together, in a day (UTC).
    daily-tokens: 2000000
    # For a million tokens, in any currency. Only the estimate for reading history uses them.
    price:
      input: 0
      output: 0

  notes:
    # The confidence, from 0 to 1, at which a ticket gets a note. Higher means fewer and surer notes.
    threshold: 0.45

  brief:
    # A part of a customer's brief that takes longer is left out, and the brief says so.
    timeout: 2s

  # PostgreSQL 14 or later, as postgresql://host:5432/database. Unset: the ledger is SQLite, in the data folder.
  database:
    url: ""
    user: ""
    password: ""
    # A PEM file of the authority that signed the server's certificate. With it, TLS is required and verified.
    ca: ""

  # Unset: the index is Lucene, in the data folder.
  elasticsearch:
    url: ""
    # A user and password, or an API key in its encoded form.
    user: ""
    password: ""
    api-key: ""
    # A PEM file with a private certificate authority, trusted besides the usual ones.
    ca: ""
    # A change takes effect with "reindex".
    shards: 1

  kafka:
    # host:port, separated by commas. Unset: Kafka is off.
    brokers: ""
    group: precedent
    tls: false
    # A PEM file of the authority that signed the brokers' certificates. It implies tls.
    ca: ""
    user: ""
    password: ""
    # PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512.
    mechanism: PLAIN

  # A webhook that is sent every event, signed with the secret.
  events:
    url: ""
    secret: ""

  # How long records are kept. Work that is still waiting is never dropped.
  retention:
    # Messages that were given up on, and can be replayed.
    failed: 90d
    # Copies of the notes and tasks that were sent, or would have been in shadow mode.
    sent: 90d
    # Of these, at most the latest 2,000 are kept.
    prompts: 30d
    audit: 730d

  # A failing message is tried this often, the delay doubling up to a minute, and then kept for replay.
  retry:
    attempts: 8
    delay: 1s

  # A folder of your own Camel routes (*.yaml), which "serve" runs beside the built-in ones.
  # They can use the components direct, file, http, kafka, log, quartz and timer.
  routes: ""
