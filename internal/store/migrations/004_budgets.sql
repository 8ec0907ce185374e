-- From this version on, an event may hold a patch in place of a document that it overwrote.

-- +goose Up

-- What a table's journal takes up. log_bytes is the sum of eventSize, and undo_bytes that of previous.
-- An event before undo_from has lost its previous, so it cannot be undone.
ALTER TABLE tables ADD COLUMN log_bytes  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN undo_bytes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN undo_from  BIGINT NOT NULL DEFAULT 0;

-- The server that a channel is in, and the Unix second of its table's newest event. A table that
-- has had no event since this version has its server only in its state, and may have no time.
ALTER TABLE tables ADD COLUMN server TEXT   NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN active BIGINT NOT NULL DEFAULT 0;

UPDATE events SET previous = '' WHERE undone = 1 AND octet_length(previous) > 0;
UPDATE tables SET
    log_bytes = (SELECT coalesce(sum(200 + octet_length(e.id) + octet_length(actor) + octet_length(actor_name)
        + octet_length(summary) + octet_length(card)), 0) FROM events e WHERE table_id = tables.id),
    undo_bytes = (SELECT coalesce(sum(octet_length(previous)), 0) FROM events WHERE table_id = tables.id),
    active = (SELECT coalesce(max(at), 0) FROM events WHERE table_id = tables.id);

-- The IDs of events that were deleted while Discord could still deliver them again.
CREATE TABLE spent (
    id TEXT   NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL -- Unix seconds
);
