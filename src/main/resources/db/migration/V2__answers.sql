create table article (
    id      ${serial},
    key     text not null unique,
    -- Its URL without locale, fragment or campaign.
    address text,
    body    text not null
);
create index article_address on article (address);

create table given_link (
    ticket_id bigint  not null references ticket on delete cascade,
    address   text    not null,
    url       text    not null,
    in_answer boolean not null,
    given_at  bigint  not null,
    primary key (ticket_id, address)
);
create index given_link_address on given_link (address);

-- A vector now belongs to a ticket or to an article.
create table embedding (
    document_id    text primary key,
    ticket_id      bigint references ticket on delete cascade,
    article_id     bigint references article on delete cascade,
    model          text    not null,
    text_hash      text    not null,
    data           ${blob} not null
);
insert into embedding select document_id, ticket_id, null, model, text_hash, data from vector;
drop table vector;
alter table embedding rename to vector;
create index vector_ticket on vector (ticket_id);
create index vector_article on vector (article_id);
create index vector_text on vector (text_hash);

-- Hashes of the paragraphs that could be boilerplate, and of those that are.
create table paragraph (
    hash      text   not null,
    ticket_id bigint not null references ticket on delete cascade,
    primary key (hash, ticket_id)
);
create index paragraph_ticket on paragraph (ticket_id);

create table boilerplate (
    hash text primary key
);

create table note_article (
    ticket_id  bigint not null references note on delete cascade,
    article    text   not null,
    primary key (ticket_id, article)
);
create index note_article_article on note_article (article);

-- Notes that an agent called no help, with the tickets whose answers they gave, and with their own.
create table unhelpful (
    ticket_id bigint not null references ticket on delete cascade,
    source_id bigint not null references ticket on delete cascade,
    primary key (ticket_id, source_id)
);
create index unhelpful_source on unhelpful (source_id);

-- Whether the note offers that ticket's answer.
alter table note_source add column answered boolean not null default false;
