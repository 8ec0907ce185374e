-- From this version on, an event may hold a patch in place of a document that it overwrote.

-- +goose Up

-- What a table's journal takes up. log_bytes is the sum of eventSize, and undo_bytes that of previous.
-- An event before undo_from has lost its previous, so it cannot be undone.
ALTER TABLE tables ADD COLUMN log_bytes  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN undo_bytes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN undo_from  BIGINT NOT NULL DEFAULT 0;

UPDATE events SET previous = '' WHERE undone = 1 AND octet_length(previous) > 0;
UPDATE tables SET
    log_bytes = (SELECT coalesce(sum(200 + octet_length(e.id) + octet_length(actor) + octet_length(actor_name)
        + octet_length(summary) + octet_length(card)), 0) FROM events e WHERE table_id = tables.id),
    undo_bytes = (SELECT coalesce(sum(octet_length(previous)), 0) FROM events WHERE table_id = tables.id);

-- The IDs of events that were deleted while Discord could still deliver them again.
CREATE TABLE spent (
    id TEXT   NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL -- Unix seconds
);
