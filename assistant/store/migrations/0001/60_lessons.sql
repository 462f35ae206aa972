CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    content TEXT NOT NULL,
    fix TEXT,  -- JSON: what code does about it. NULL is advice, which only a model can follow
    origin TEXT NOT NULL CHECK (origin IN ('success', 'failure', 'contrast', 'trajectory', 'adopted')),
    state TEXT NOT NULL DEFAULT 'on' CHECK (state IN ('on', 'off', 'retired')),
    by_user INTEGER NOT NULL DEFAULT 0  -- edited or switched by the user, so upkeep leaves it alone
) STRICT;
CREATE INDEX lessons_by_tool ON lessons (fix ->> 'tool');

-- The turns that taught a lesson. It is found again by the likeness of their requests.
CREATE TABLE lesson_sources (
    lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    message_id INTEGER REFERENCES messages ON DELETE CASCADE,  -- NULL when it was adopted: its description stands in
    embedder TEXT NOT NULL,
    vector BLOB NOT NULL,
    UNIQUE (lesson_id, message_id)
) STRICT;
CREATE INDEX lesson_sources_by_message ON lesson_sources (message_id);

-- The counters are sums over this, so that a turn can be judged again after an undo or a correction.
CREATE TABLE lesson_uses (
    lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    message_id INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
    helped INTEGER NOT NULL,
    PRIMARY KEY (lesson_id, message_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX lesson_uses_by_message ON lesson_uses (message_id);

-- Turns that were studied, and whether the user had by then undone or corrected them.
CREATE TABLE studied_turns (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    disowned INTEGER NOT NULL
) STRICT;

-- A lesson may put a turn in its own words, so it goes whole when any of that turn is erased.
CREATE TRIGGER lessons_go_with_a_message BEFORE DELETE ON messages BEGIN
    DELETE FROM lessons WHERE id IN (SELECT lesson_id FROM lesson_sources WHERE message_id = old.id);
END;
CREATE TRIGGER lessons_go_with_its_words AFTER UPDATE OF text ON messages WHEN new.text != old.text BEGIN
    DELETE FROM lessons WHERE id IN (SELECT lesson_id FROM lesson_sources WHERE message_id = old.id);
END;
CREATE TRIGGER lessons_go_with_its_trace AFTER DELETE ON events BEGIN
    DELETE FROM lessons WHERE id IN (SELECT lesson_id FROM lesson_sources WHERE message_id = old.message_id);
END;
