# The words and examples of the OpenAPI document. Paths are under /api/v1; all names in the examples are made up.

GET /status:
  summary: Counts, and what is wrong now
  reply: {tickets: 80412, pending: 0, failed: 0, degraded: 0, problems: [], mode: shadow, paused: false}
PUT /tickets/{key}:
  summary: Store or replace a ticket
  request:
    summary: Export fails with 504
    description: The shipments report times out after a minute.
    customer: acme
    version: "2.2"
    comments:
      - {author: Sam, fromCustomer: false, body: Please restart the export worker., created: "2025-04-03T09:00:00Z", visibility: public}
      - {author: Kim, fromCustomer: true, body: That did not help., created: "2025-04-03T10:00:00Z", visibility: public}
  reply: {stored: true}
GET /tickets/{key}:
  summary: A ticket, with its comments, answer, experiences and note
POST /tickets/{key}/note/unhelpful:
  summary: Say that a ticket's note was no help
  reply: {stored: true}
PUT /tickets/{key}/themes:
  summary: Choose a ticket's themes
  request: {themes: [export_slowness]}
POST /recall:
  summary: Find similar tickets
  request: {summary: Big export ends in a gateway timeout, limit: 3}
  reply: {confident: true, matches: [{key: SUP-15, confidence: 0.91}]}
POST /recommendations:
  summary: The answers that solved similar tickets, what failed, and articles
  request: {summary: Big export ends in a gateway timeout, customer: acme, version: "2.2"}
  reply:
    text: "Understanding: …"
    precedent: true
    answers: [{quote: Switched the export to streaming., confirmed: true, sources: [SUP-15, SUP-34, SUP-53]}]
    articles: [{id: large-exports, title: Exporting large reports, url: "https://help.example.com/large-exports"}]
    actions: [{action: Switched the export to streaming, worked: 3, failed: 0, partial: 0, sources: [SUP-15, SUP-34, SUP-53]}]
    avoid: [{action: Restarted the export worker, worked: 0, failed: 3, partial: 0, sources: [SUP-15, SUP-34, SUP-53]}]
POST /outcomes:
  summary: Record what came of an action
  request: {ticket: SUP-1, action: Switched the export to streaming, outcome: success, verification: "100,000 rows in 34 s"}
  reply: {stored: true}

PUT /articles/{id}:
  summary: Store or replace a help article
  request: {title: Exporting large reports, body: Turn on streaming under Settings., url: "https://help.example.com/large-exports", audience: customers}
GET /articles/{id}:
  summary: A help article
DELETE /articles/{id}:
  summary: Delete a help article

PUT /customers/{id}:
  summary: Set a customer's name, account value and tier
  request: {name: Acme, accountValue: 120000, tier: Gold}
DELETE /customers/{id}:
  summary: Erase a customer, and get a receipt
GET /customers/{id}/brief:
  summary: A few lines to read before a contact
  reply: {customer: acme, name: Acme, lines: [{text: "Set-up: runs version 2.2 (SUP-1).", sources: [SUP-1], memories: [m5f2c]}], missing: []}
POST /memories:
  summary: Retain a fact, policy, promise, turn or frustration
  request: {customer: acme, type: fact, text: Prefers e-mail to phone calls., internal: false}
POST /memories/recall:
  summary: Recall memories by customer, type and query
  request: {customer: acme, types: [fact, promise], query: how to reach them}
GET /memories/{id}:
  summary: A memory, with its history
POST /memories/{id}/correct:
  summary: Correct a memory
  request: {text: Prefers chat., reason: They said so on the phone.}
POST /memories/{id}/annotate:
  summary: Add a remark to a memory
  request: {text: Only during office hours.}
POST /memories/{id}/retire:
  summary: Stop using a memory
  request: {reason: No longer true.}
POST /memories/{id}/restore:
  summary: Use a retired memory again
  request: {reason: Retired by mistake.}

POST /releases:
  summary: Publish a release, which opens callbacks
  request: {version: "2.3", fixedIssues: [ENG-12], notes: Fixed exports that time out.}
  reply: {stored: true}
POST /releases/preview:
  summary: Whose complaints a release would fix; stores nothing
  request: {version: "2.3", fixedIssues: [ENG-12]}
  reply: {matches: [{ticket: SUP-1, fix: ENG-12, basis: linked, confidence: 1, certain: true}]}
POST /releases/withdraw:
  summary: Withdraw a release and its callbacks
  request: {version: "2.3", reason: Rolled back.}
GET /releases:
  summary: The releases, newest first
GET /callbacks:
  summary: The callbacks, highest priority first
  reply: {callbacks: [{id: 3fa2, customer: acme, release: "2.3", tickets: [SUP-1], priority: 360000, state: open}]}
GET /callbacks/{id}:
  summary: A callback, with its evidence and its task's text
POST /callbacks/{id}/approve:
  summary: Approve a proposed callback, or send one that was opened in shadow mode
  request: {tickets: []}
POST /callbacks/{id}/reject:
  summary: Reject a callback, or some of its proposed tickets
  request: {tickets: []}
POST /callbacks/{id}/result:
  summary: Record what came of a call
  request: {result: fixed, note: Their export takes 30 s now.}
POST /callbacks/{id}/dial:
  summary: Hand a callback's brief to the dialler

POST /conversations:
  summary: Start a conversation; the reply holds what was recalled for it
  request: {mode: support, customer: acme, memory: true}
GET /conversations:
  summary: The newest 100 conversations, without their turns
GET /conversations/{id}:
  summary: A conversation, with what memory holds for it now
POST /conversations/{id}/turns:
  summary: Add a turn; the assistant answers a customer's
  request: {text: The export still times out., speaker: customer}
  reply: {reply: "I am sorry that restarting the worker did not help. How many rows does it have?", id: 1, mode: support}
POST /conversations/{id}/end:
  summary: End a conversation, and learn from it; a follow-up may give a result, and a sales conversation a deal
  request: {}
POST /conversations/{id}/notice:
  summary: Put the recording notice in the transcript, which transcription needs first
POST /conversations/{id}/transcription:
  summary: Turn a recording into text; nothing is stored
  audio: true
  reply: {text: The export still times out.}
POST /conversations/{id}/speech:
  summary: One of the assistant's turns as WAV audio
  request: {turn: 0}
POST /transcripts:
  summary: Store a finished call from a phone system, and learn from it
  request:
    id: call-7781
    mode: sales
    customer: acme
    deal: advanced
    turns:
      - {speaker: customer, text: That is too expensive for us.}
      - {speaker: agent, text: "You can start with five seats, and add more when the team grows."}
GET /playbook:
  summary: Answers to objections, counted by outcome
POST /playbook/{id}/approve:
  summary: Let the assistant use an answer
  request: {answer: "You can start small, and add seats later."}
POST /playbook/{id}/reject:
  summary: Stop suggesting an answer

GET /themes:
  summary: The themes, by account value
POST /themes:
  summary: Add approved themes
  request: {themes: [{label: export_slowness, description: Exports are slow or time out}]}
GET /themes/{label}:
  summary: A theme, with its tickets
POST /themes/{label}/approve:
  summary: Approve a theme
  request: {description: Exports are slow or time out}
POST /themes/{label}/reject:
  summary: Reject a theme
  request: {}
POST /themes/{label}/rename:
  summary: Rename a theme
  request: {label: slow_exports}
POST /themes/{label}/merge:
  summary: Merge a theme into another
  request: {into: export_slowness}
POST /theme-proposals:
  summary: Propose themes from the history now

POST /pause:
  summary: Pause writing to Jira
DELETE /pause:
  summary: Resume writing to Jira
DELETE /alarm:
  summary: Clear the alarm on a write that the wrong people could see
GET /messages:
  summary: The newest 100 failed, pending, sent or shadow messages
POST /messages/{id}/replay:
  summary: Try a failed message again
DELETE /messages/{id}:
  summary: Discard a failed message
GET /model:
  summary: The language model's budget and queue
POST /model/retry:
  summary: Try all degraded work now
POST /model/history:
  summary: Estimate, or start, the model's reading of old threads
  request: {project: SUP, limit: 100}
DELETE /model/history:
  summary: Stop reading old threads
GET /prompts:
  summary: The latest prompts, exactly as they were sent
GET /prompts/{id}:
  summary: One prompt

GET /tokens:
  summary: The named tokens
POST /tokens:
  summary: Create a token; its secret is shown this once
  request: {name: help-widget, role: agent, customer: acme}
DELETE /tokens/{id}:
  summary: Revoke a token
GET /audit:
  summary: The newest 100 changes, and who made them
