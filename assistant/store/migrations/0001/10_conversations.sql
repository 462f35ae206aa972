-- Times are seconds since the epoch, beside the IANA zone in which they were said.
CREATE TABLE conversations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    origin TEXT NOT NULL,
    key TEXT UNIQUE  -- the conversation's id in the file that it was imported from
) STRICT;

CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation_id INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('user', 'assistant')),
    text TEXT NOT NULL,
    said_at REAL NOT NULL,
    zone TEXT NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('chat', 'manual', 'import', 'agent')),
    speaker TEXT,
    ref TEXT,
    reply_to INTEGER REFERENCES messages ON DELETE CASCADE
) STRICT;
CREATE INDEX messages_by_conversation ON messages (conversation_id, said_at, id);
CREATE INDEX messages_by_time ON messages (said_at);
CREATE INDEX messages_by_speaker ON messages (speaker) WHERE speaker IS NOT NULL;
CREATE INDEX messages_by_request ON messages (reply_to) WHERE reply_to IS NOT NULL;

-- The trace of the turn that a user's message started.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    message_id INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
    body TEXT NOT NULL
) STRICT;
CREATE INDEX events_by_message ON events (message_id);

-- Provenance: every memory that a turn saw. Erasure follows these links to its reply and trace.
CREATE TABLE turn_memories (
    message_id INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
    memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    used INTEGER NOT NULL,  -- the reply or an argument rests on it
    PRIMARY KEY (message_id, memory_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX turn_memories_by_memory ON turn_memories (memory_id);

-- Background work on a message. A worker leases a job, so that several processes can share the queue.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    message_id INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
    priority INTEGER NOT NULL,
    said_at REAL NOT NULL,  -- the message's, so that the index gives the order of work
    attempts INTEGER NOT NULL DEFAULT 0,
    leased_by TEXT,
    UNIQUE (message_id, kind)
) STRICT;
CREATE INDEX jobs_by_priority ON jobs (kind, priority, said_at, id);
CREATE INDEX jobs_by_holder ON jobs (leased_by) WHERE leased_by IS NOT NULL;
