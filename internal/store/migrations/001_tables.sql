-- One text serves every engine, so it keeps to TEXT and BIGINT.

-- +goose Up

-- A row for each channel. Every change to a table locks its row first.
CREATE TABLE tables (
    id    TEXT   NOT NULL PRIMARY KEY,
    link  TEXT   NOT NULL DEFAULT '', -- the table that this channel shares, if any
    seq   BIGINT NOT NULL DEFAULT 0,  -- of its newest event
    state TEXT   NOT NULL DEFAULT ''
);
CREATE INDEX tables_link ON tables (link) WHERE link <> '';

-- Whatever a table has many of, kept out of its row so that a roll's cost stays flat.
CREATE TABLE records (
    table_id TEXT NOT NULL,
    kind     TEXT NOT NULL,
    name     TEXT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, name)
);

-- The journal: a row for each interaction that changed something, or was refused.
CREATE TABLE events (
    id         TEXT   NOT NULL PRIMARY KEY,
    table_id   TEXT   NOT NULL,
    seq        BIGINT NOT NULL,
    at         BIGINT NOT NULL, -- Unix seconds
    kind       TEXT   NOT NULL,
    actor      TEXT   NOT NULL,
    actor_name TEXT   NOT NULL,
    summary    TEXT   NOT NULL,
    undone     BIGINT NOT NULL DEFAULT 0,
    previous   TEXT   NOT NULL, -- what the event overwrote
    card       TEXT   NOT NULL  -- the card that it posted, as it now stands
);
CREATE UNIQUE INDEX events_order ON events (table_id, seq);
CREATE INDEX events_age ON events (at);
