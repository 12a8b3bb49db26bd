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
create index ticket_customer on ticket (customer_id);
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
    tier          text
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
    position     int    not null
);
create index experience_ticket on experience (ticket_id);

-- One embedding for each indexed document, so that a rebuilt index embeds nothing again.
create table vector (
    document_id text primary key,
    ticket_id   bigint  not null references ticket on delete cascade,
    model       text    not null,
    text_hash   text    not null,
    data        ${blob} not null
);
create index vector_ticket on vector (ticket_id);

create table note (
    ticket_id  bigint primary key references ticket on delete cascade,
    -- A hash of the evidence: while that stands, the note is not written again.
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

create table release (
    id          text primary key,
    version     text   not null,
    released_at bigint not null,
    body        text   not null
);
create index release_version on release (version);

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

-- The last hour's writes to Jira, for the cap.
create table jira_write (
    written_at bigint not null
);
