-- A rule's form is read once and stored, in the language of assistant/rules/language.py. A later release must keep
-- the meaning of every line, or rewrite the lines in a migration. NULL is unread, as every rule of format 1 is at first.
ALTER TABLE rule_notes ADD COLUMN form TEXT;
ALTER TABLE rule_notes ADD COLUMN translation TEXT;  -- a digest of the form, a space, and its reading in the user's language

-- The whole form after the amendment, and a digest of the form before it. It is read again when that no longer matches.
ALTER TABLE rule_amendments ADD COLUMN form TEXT;
ALTER TABLE rule_amendments ADD COLUMN applied_to TEXT;

-- What a tool does and what its parameters mean, for one name, description and schema.
CREATE TABLE tool_profiles (
    digest TEXT PRIMARY KEY,
    tool TEXT NOT NULL,
    profile TEXT NOT NULL,
    read_by TEXT NOT NULL CHECK (read_by IN ('user', 'large', 'small'))
) STRICT;

-- The model's answers to questions about a rule. They are derived, and hold none of the words that it was shown.
CREATE TABLE rule_verdicts (
    memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    digest BLOB NOT NULL,
    verdict TEXT NOT NULL,
    UNIQUE (memory_id, digest)
) STRICT;

-- Words that were edited or partly forgotten take what was derived from them along.
CREATE TRIGGER form_moved AFTER UPDATE OF message_id, span_start, span_end ON memories
WHEN (old.message_id, old.span_start, old.span_end) != (new.message_id, new.span_start, new.span_end) BEGIN
    UPDATE rule_notes SET form = NULL, translation = NULL WHERE memory_id = old.id;
    UPDATE rule_amendments SET form = NULL WHERE memory_id = old.id OR amended_by = old.id;
END;
CREATE TRIGGER form_reworded AFTER UPDATE OF text ON messages BEGIN
    UPDATE rule_notes SET form = NULL, translation = NULL
    WHERE memory_id IN (SELECT id FROM memories WHERE message_id = old.id);
    UPDATE rule_amendments SET form = NULL
    WHERE memory_id IN (SELECT id FROM memories WHERE message_id = old.id)
        OR amended_by IN (SELECT id FROM memories WHERE message_id = old.id);
END;
CREATE TRIGGER amendment_deleted AFTER DELETE ON rule_amendments BEGIN
    UPDATE rule_amendments SET form = NULL WHERE memory_id = old.memory_id AND amended_by > old.amended_by;
END;
