CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,  -- of the file
    format TEXT NOT NULL,
    at REAL NOT NULL,
    finished INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Which import brought a message, and the digest by which the same record is known when it comes again.
CREATE TABLE imported_messages (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    digest TEXT
) STRICT;
CREATE INDEX imported_messages_by_import ON imported_messages (import_id);
CREATE INDEX imported_messages_by_digest ON imported_messages (digest);

-- A digest of forgotten words would let a guess at them be checked.
CREATE TRIGGER imported_reworded AFTER UPDATE OF text ON messages BEGIN
    UPDATE imported_messages SET digest = NULL WHERE message_id = old.id;
END;

-- The file's name goes with the last of its messages.
CREATE TRIGGER import_emptied AFTER DELETE ON imported_messages BEGIN
    DELETE FROM imports WHERE id = old.import_id
        AND NOT EXISTS (SELECT 1 FROM imported_messages WHERE import_id = old.import_id);
END;
