-- Times are epoch milliseconds. A "body" is the JSON form of the record that the row stands for;
-- the columns beside it exist to be searched.

create table state (
    name  text primary key,
    value text not null
);

-- The inbox and the outbox. A handled message is deleted, but for the latest of each note and task.
create table message (
    id         ${serial},
    box        text   not null,
    mailbox    text   not null,
    subject    text,
    payload    text   not null,
    state      text   not null,
    attempts   int    not null default 0,
    cause      text,
    created_at bigint not null,
    due_at     bigint not null
);
create index message_due on message (state, mailbox, id);
create index message_subject on message (mailbox, subject, state);

create table ticket (
    id          ${serial},
    key         text    not null unique,
    source_id   text,
    origin      text    not null,
    project     text    not null,
    summary     text    not null,
    customer_id text,
    -- In lower case.
    customer_name text,
    -- The assignee, unless they reported it: being given someone else's ticket marks a person as staff.
    handler_id  text,
    done        boolean not null,
    fixed       boolean not null,
    restricted  boolean not null,
    created_at  bigint  not null,
    updated_at  bigint  not null,
    body        text    not null
);
create index ticket_source on ticket (source_id);
create index ticket_customer on ticket (customer_id, created_at);
create index ticket_customer_name on ticket (customer_name);
create index ticket_handler on ticket (handler_id);

-- Tickets, deleted ones too, whose index entries are behind: level 0 is stale, 1 lacks its vectors.
create table index_backlog (
    ticket_id  bigint primary key,
    level      int    not null,
    revision   bigint not null,
    created_at bigint not null
);
create index index_backlog_next on index_backlog (level, created_at);

-- Every key that a ticket has had; links and release notes keep using the old ones after a move.
create table ticket_key (
    key       text primary key,
    ticket_id bigint not null references ticket on delete cascade
);
create index ticket_key_ticket on ticket_key (ticket_id);

-- Tickets that Jira no longer shows to the hub. Either column may be empty.
create table ticket_removed (
    source_id  text   not null,
    key        text   not null,
    noticed_at bigint not null,
    primary key (source_id, key)
);
create index ticket_removed_key on ticket_removed (key);

create table ticket_link (
    ticket_id bigint not null references ticket on delete cascade,
    from_key  text   not null,
    kind      text   not null,
    to_key    text   not null,
    primary key (ticket_id, from_key, kind, to_key)
);
create index ticket_link_from on ticket_link (from_key);
create index ticket_link_to on ticket_link (to_key);

-- Fix versions and themes.
create table ticket_tag (
    ticket_id bigint not null references ticket on delete cascade,
    kind      text   not null,
    value     text   not null,
    primary key (ticket_id, kind, value)
);
create index ticket_tag_value on ticket_tag (kind, value);

create table customer (
    id            text primary key,
    name          text not null,
    folded_name   text not null,
    account_value double precision,
    tier          text,
    opted_out     boolean not null
);
create index customer_name on customer (folded_name);

create table experience (
    id           text primary key,
    ticket_id    bigint not null references ticket on delete cascade,
    action       text   not null,
    outcome      text   not null,
    verification text,
    source       text   not null,
    comment_id   text,
    known_at     bigint not null,
    -- Its place in the thread, for experiences that became known at the same time.
    position     int    not null,
    stated_by    text
);
create index experience_ticket on experience (ticket_id);

-- Turns, facts, policy decisions and promises. One that was read from a ticket goes with that ticket.
create table memory (
    id          text primary key,
    type        text   not null,
    customer_id text,
    ticket_id   bigint references ticket on delete cascade,
    -- Whether a person retained it, so that reading the ticket again leaves it alone.
    retained    boolean not null,
    stated_at   bigint not null,
    position    int    not null,
    body        text   not null
);
create index memory_customer on memory (customer_id, type, stated_at);
create index memory_ticket on memory (ticket_id);

-- Corrections, annotations and retirements, of experiences too. The memory's row may come and go; these stay.
create table amendment (
    id        ${serial},
    memory_id text not null,
    ticket_id bigint references ticket on delete cascade,
    body      text not null
);
create index amendment_memory on amendment (memory_id);
create index amendment_ticket on amendment (ticket_id);

create table theme (
    id          ${serial},
    label       text not null unique,
    state       text not null,
    description text not null,
    decided_by  text,
    changed_at  bigint not null
);

-- Every label that a theme has had, its present one included.
create table theme_label (
    label    text primary key,
    theme_id bigint not null references theme on delete cascade
);
create index theme_label_theme on theme_label (theme_id);

-- Support tickets, with what a theme's roll-up counts.
create table complaint (
    ticket_id   bigint primary key references ticket on delete cascade,
    -- Empty where the reporter is staff, or not known.
    customer_id text,
    sentiment   double precision not null,
    -- Whether its themes are up to date, and whether a person chose them.
    tagged      boolean not null,
    settled     boolean not null
);
create index complaint_tagged on complaint (tagged);

create table theme_ticket (
    theme_id  bigint not null references theme on delete cascade,
    ticket_id bigint not null references complaint on delete cascade,
    basis     text   not null,
    primary key (theme_id, ticket_id)
);
create index theme_ticket_ticket on theme_ticket (ticket_id);

-- Work for the language model. A job that every model failed is DEGRADED, and tried again at due_at.
create table model_job (
    kind      text   not null,
    ticket_id bigint not null references ticket on delete cascade,
    state     text   not null,
    history   boolean not null,
    revision  bigint not null,
    failures  int    not null,
    cause     text,
    due_at    bigint not null,
    primary key (kind, ticket_id)
);
create index model_job_next on model_job (kind, history, due_at);
create index model_job_state on model_job (state);

-- What the model read in a ticket's thread, or suggested for its note. The basis is a hash of what it was shown.
create table model_answer (
    kind      text   not null,
    ticket_id bigint not null references ticket on delete cascade,
    basis     text   not null,
    body      text   not null,
    primary key (kind, ticket_id)
);

create table model_usage (
    day    text primary key,
    tokens bigint not null
);

-- Recent calls to the language model, exactly as they were sent.
create table prompt (
    id      ${serial},
    sent_at bigint not null,
    -- Whether it also holds words from no ticket, such as a conversation's or a pasted problem.
    loose   boolean not null,
    body    text   not null
);

create table prompt_ticket (
    prompt_id bigint not null references prompt on delete cascade,
    ticket_id bigint not null references ticket on delete cascade,
    primary key (prompt_id, ticket_id)
);
create index prompt_ticket_ticket on prompt_ticket (ticket_id);

-- One embedding for each indexed document, so that a rebuilt index embeds nothing again.
create table vector (
    document_id text primary key,
    ticket_id   bigint  not null references ticket on delete cascade,
    model       text    not null,
    text_hash   text    not null,
    data        ${blob} not null
);
create index vector_ticket on vector (ticket_id);
create index vector_text on vector (text_hash);

create table note (
    ticket_id  bigint primary key references ticket on delete cascade,
    -- A hash of its words and place: while that stands, the note is not written again.
    basis      text   not null,
    body       text   not null,
    written_at bigint not null
);

create table note_source (
    ticket_id bigint not null references note on delete cascade,
    source_id bigint not null references ticket on delete cascade,
    primary key (ticket_id, source_id)
);
create index note_source_source on note_source (source_id);

-- The numbers by which commands name a note's actions. A number is never given to another action.
create table note_item (
    ticket_id bigint not null references ticket on delete cascade,
    number    int    not null,
    -- Emptied when the evidence for it has gone, unless a command has used it.
    action    text,
    used      boolean not null,
    primary key (ticket_id, number)
);

create table release (
    id          text primary key,
    version     text   not null,
    stage       text   not null,
    released_at bigint not null,
    -- Whether it has been matched since its date came.
    matched     boolean not null,
    body        text   not null
);
create index release_version on release (version);

-- The issues that a release fixes, and the tickets whose problem it is therefore certain to end.
create table release_fix (
    release_id text not null references release on delete cascade,
    key        text not null,
    primary key (release_id, key)
);
create index release_fix_key on release_fix (key);

create table callback (
    id          text primary key,
    release_id  text not null references release,
    customer_id text not null,
    state       text not null,
    priority    double precision not null,
    body        text not null,
    unique (release_id, customer_id)
);
create index callback_customer on callback (customer_id);

create table callback_ticket (
    callback_id text   not null references callback on delete cascade,
    ticket_id   bigint not null references ticket on delete cascade,
    fix         text   not null,
    primary key (callback_id, ticket_id)
);
create index callback_ticket_ticket on callback_ticket (ticket_id);
create index callback_ticket_fix on callback_ticket (fix);

-- Matches that a person has turned down, so that no later release proposes them again.
create table rejection (
    ticket_id bigint  not null references ticket on delete cascade,
    fix       text    not null,
    certain   boolean not null,
    primary key (ticket_id, fix)
);

-- Recent release webhooks and Kafka records, by a hash of their id and body, so that a redelivery cannot undo what came after.
create table delivery (
    id          text primary key,
    received_at bigint not null
);
create index delivery_received on delivery (received_at);

-- The last hour's writes to Jira, for the cap.
create table jira_write (
    written_at bigint not null
);

-- Whether each new ticket got a note when it was last looked at.
create table advised (
    ticket_id bigint primary key references ticket on delete cascade,
    at        bigint  not null,
    written   boolean not null
);

-- Once it has ended, memory holds its transcript as the ticket "conversation:ID".
create table conversation (
    id          ${serial},
    -- A phone system's own id.
    source_id   text unique,
    customer_id text    not null,
    callback_id text,
    ended       boolean not null,
    active_at   bigint  not null,
    body        text    not null
);
create index conversation_open on conversation (ended, active_at);
create index conversation_customer on conversation (customer_id);

-- The playbook: an answer to an objection, and the conversation whose words it is.
create table play (
    id              ${serial},
    objection       text   not null,
    answer          text   not null,
    state           text   not null,
    conversation_id bigint not null references conversation on delete cascade
);

create table play_use (
    play_id         bigint not null references play on delete cascade,
    conversation_id bigint not null references conversation on delete cascade,
    -- Empty until somebody says what became of the deal.
    moved           boolean,
    primary key (play_id, conversation_id)
);

-- Tokens, sessions and sign-in links are kept as their SHA-256.
create table api_token (
    id          ${serial},
    hash        text   not null unique,
    name        text   not null,
    role        text   not null,
    customer_id text,
    created_at  bigint not null,
    created_by  text   not null,
    revoked_at  bigint
);

create table session (
    hash       text primary key,
    name       text   not null,
    role       text   not null,
    token_id   bigint references api_token on delete cascade,
    expires_at bigint not null
);

create table sign_in_link (
    hash       text primary key,
    expires_at bigint not null
);

create table audit (
    id      ${serial},
    at      bigint not null,
    actor   text   not null,
    role    text   not null,
    action  text   not null,
    subject text   not null
);

-- Hashes of erased customers' ids and of their tickets' keys and ids, so that no sync brings them back.
create table erased (
    hash text primary key,
    at   bigint not null
);

-- The hubs that have joined. One is running while it holds the lock named by its id.
create table node (
    id   text primary key,
    body text not null
);
