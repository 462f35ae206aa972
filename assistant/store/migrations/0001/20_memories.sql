-- A memory is a span of a message, counted in code points. Its state is not stored: memory/state.py derives it.
CREATE TABLE memories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    message_id INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
    span_start INTEGER NOT NULL,
    span_end INTEGER NOT NULL CHECK (span_end > span_start),
    said_at REAL NOT NULL,  -- the message's, so that the index gives the order of a listing
    kind TEXT NOT NULL CHECK (kind IN ('fact', 'preference', 'rule', 'event')),
    subject TEXT NOT NULL,
    attribute TEXT,
    restatement TEXT,
    happened_at REAL,
    valid_from REAL,
    valid_until REAL,
    lasting INTEGER NOT NULL DEFAULT 0,  -- never doubted for its age
    verbatim INTEGER NOT NULL DEFAULT 0,  -- stored as it is, and never read by a model
    pinned INTEGER NOT NULL DEFAULT 0,
    local_only INTEGER NOT NULL DEFAULT 0,
    archived INTEGER NOT NULL DEFAULT 0,
    marked INTEGER NOT NULL DEFAULT 0,  -- has ever had a mark, which spares a listing the look-up for the rest
    confirmed_at REAL NOT NULL,  -- when it was last said, edited or restored
    restored_at REAL,
    uses INTEGER NOT NULL DEFAULT 0,
    used_at REAL
) STRICT;
CREATE INDEX memories_by_message ON memories (message_id, span_start);
CREATE INDEX memories_by_time ON memories (said_at);
CREATE INDEX memories_by_subject ON memories (subject, said_at);
CREATE INDEX memories_by_attribute ON memories (attribute, subject) WHERE attribute IS NOT NULL;
CREATE INDEX memories_by_moment ON memories (happened_at) WHERE happened_at IS NOT NULL;
CREATE INDEX memories_by_end ON memories (valid_until) WHERE valid_until IS NOT NULL;
CREATE INDEX memories_pinned ON memories (said_at) WHERE pinned;
CREATE INDEX memories_archived ON memories (id) WHERE archived;

-- The other places where a memory's words stand: a repeat, or its wording before an edit. Erasure reaches them all.
CREATE TABLE mentions (
    id INTEGER PRIMARY KEY,
    memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    message_id INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
    span_start INTEGER NOT NULL,
    span_end INTEGER NOT NULL,
    how TEXT NOT NULL CHECK (how IN ('repeated', 'edited')),
    at REAL NOT NULL
) STRICT;
CREATE INDEX mentions_by_memory ON mentions (memory_id);
CREATE INDEX mentions_by_message ON mentions (message_id);

-- Why a memory no longer holds, or may not. A mark counts from `since` to `until`, unless the user has lifted it.
-- A lifted mark is kept, so that reading the same messages again cannot bring it back.
CREATE TABLE marks (
    id INTEGER PRIMARY KEY,
    memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    status TEXT NOT NULL CHECK (status IN ('stale', 'doubtful')),
    reason TEXT NOT NULL,
    cause INTEGER REFERENCES memories ON DELETE SET NULL,
    by_user INTEGER NOT NULL,
    marked_at REAL NOT NULL,
    since REAL,
    until REAL,
    lifted INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX marks_by_memory ON marks (memory_id);
CREATE INDEX marks_by_cause ON marks (cause) WHERE cause IS NOT NULL;

-- Both indexes are derived, and have the memory's id as their rowid.
-- memory/keywords.py makes the terms. `spellings` has the words that differ from their stems, for search as you type.
CREATE VIRTUAL TABLE memory_terms USING fts5(
    stems, spellings, tokenize = 'ascii', detail = none, columnsize = 0, prefix = 1
);
INSERT INTO memory_terms (memory_terms, rank) VALUES ('secure-delete', 1);

-- The signs of a vector find candidates; its half-precision floats score them.
CREATE VIRTUAL TABLE memory_signs USING vec0(signs bit[384]);
CREATE TABLE memory_vectors (
    memory_id INTEGER PRIMARY KEY REFERENCES memories ON DELETE CASCADE,
    vector BLOB NOT NULL
) STRICT;
CREATE TABLE unembedded (memory_id INTEGER PRIMARY KEY REFERENCES memories ON DELETE CASCADE) STRICT;

-- Single values: the profile, and the name of the embedder that made the vectors.
CREATE TABLE properties (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TRIGGER mark_added AFTER INSERT ON marks BEGIN
    UPDATE memories SET marked = 1 WHERE id = new.memory_id AND NOT marked;
END;

CREATE TRIGGER vector_deleted AFTER DELETE ON memory_vectors BEGIN
    DELETE FROM memory_signs WHERE rowid = old.memory_id;
END;

-- What an erased memory replaced passes to the memory that replaced it in turn, or else becomes doubtful.
-- The reason is rewritten, because it may quote the erased words.
CREATE TRIGGER memory_deleted BEFORE DELETE ON memories BEGIN
    DELETE FROM memory_terms WHERE rowid = old.id;
    UPDATE marks SET cause = (
        SELECT later.cause FROM marks AS later
        WHERE later.memory_id = old.id AND later.cause != marks.memory_id
            AND later.status = 'stale' AND later.until IS NULL AND NOT later.lifted
    ), status = iif(by_user OR EXISTS (
        SELECT 1 FROM marks AS later
        WHERE later.memory_id = old.id AND later.cause != marks.memory_id
            AND later.status = 'stale' AND later.until IS NULL AND NOT later.lifted
    ), status, 'doubtful'), reason = 'something newer changed it, and was then forgotten'
    WHERE cause = old.id;
END;
