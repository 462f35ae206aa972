-- A rule is a pinned memory. Its typed form is read from the memory's words each time, so it can keep none that were
-- erased. Only what cannot be read from those words is stored.
CREATE TABLE rule_notes (
    memory_id INTEGER PRIMARY KEY REFERENCES memories ON DELETE CASCADE,
    wording TEXT,  -- the rule in plainer words, by the user or the model
    by_user INTEGER NOT NULL DEFAULT 0,
    examples TEXT,  -- the model's, for a category that no lexicon has: a JSON list
    last_day TEXT,  -- the user's limit in time, as an ISO date
    proposed INTEGER NOT NULL DEFAULT 0  -- imported, and waiting for the user's review
) STRICT;

-- A later statement lifted or replaced a part of a rule. The rest stands.
CREATE TABLE rule_amendments (
    memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    amended_by INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    PRIMARY KEY (memory_id, amended_by)
) STRICT, WITHOUT ROWID;
CREATE INDEX rule_amendments_by_cause ON rule_amendments (amended_by);

-- Words that were edited or partly forgotten take what was derived from them along.
CREATE TRIGGER rule_moved AFTER UPDATE OF message_id, span_start, span_end ON memories
WHEN (old.message_id, old.span_start, old.span_end) != (new.message_id, new.span_start, new.span_end) BEGIN
    UPDATE rule_notes SET wording = NULL, by_user = 0, examples = NULL WHERE memory_id = old.id;
END;
CREATE TRIGGER rule_reworded AFTER UPDATE OF text ON messages BEGIN
    UPDATE rule_notes SET wording = NULL, by_user = 0, examples = NULL
    WHERE memory_id IN (SELECT id FROM memories WHERE message_id = old.id);
END;
