-- The ledger: every change that a tool made. It goes with its message; the event or reminder that it made stays.
CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    message_id INTEGER REFERENCES messages ON DELETE CASCADE,  -- NULL for a command or a key press
    fingerprint TEXT NOT NULL,  -- of the tool and the arguments as they were asked for
    tool TEXT NOT NULL,
    args TEXT NOT NULL,
    -- An outside call stays 'started' when no answer came: it may have happened, so it is never sent again.
    state TEXT NOT NULL CHECK (state IN ('started', 'done', 'undone')),
    result TEXT,
    receipt TEXT NOT NULL,
    undo TEXT,
    at REAL NOT NULL,
    zone TEXT NOT NULL,
    UNIQUE (message_id, fingerprint)
) STRICT;
CREATE INDEX actions_by_time ON actions (at);

-- Calendars that live elsewhere. heed keeps a copy of their events and does not change them.
CREATE TABLE calendars (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    kind TEXT NOT NULL CHECK (kind IN ('subscription', 'caldav')),
    source TEXT NOT NULL,  -- a path or a URL
    username TEXT,
    publish_to TEXT,  -- the CalDAV collection that gets heed's own events and reminders
    digest TEXT,  -- of what was last read, so that an unchanged calendar is not parsed again
    tried_at REAL,
    problem TEXT  -- why the last refresh failed
) STRICT;

-- One row for each event or series, as iCalendar text, so that nothing is lost on the way in or out.
CREATE TABLE calendar_events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    calendar_id INTEGER REFERENCES calendars ON DELETE CASCADE,  -- NULL is heed's own calendar
    uid TEXT NOT NULL,
    ics TEXT NOT NULL,
    first_at REAL NOT NULL,  -- loose bounds on its occurrences
    last_at REAL
) STRICT;
CREATE INDEX calendar_events_by_calendar ON calendar_events (calendar_id);
CREATE UNIQUE INDEX calendar_events_by_uid ON calendar_events (uid) WHERE calendar_id IS NULL;
CREATE INDEX calendar_events_by_end ON calendar_events (last_at, first_at);

-- What heed last put on a CalDAV server, to tell a change made here from one made there.
CREATE TABLE published (
    calendar_id INTEGER NOT NULL REFERENCES calendars ON DELETE CASCADE,
    uid TEXT NOT NULL,
    url TEXT NOT NULL,
    etag TEXT NOT NULL,
    digest TEXT NOT NULL,  -- of the local version
    PRIMARY KEY (calendar_id, uid)
) STRICT, WITHOUT ROWID;

CREATE TABLE reminders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    text TEXT NOT NULL,
    first_due TEXT NOT NULL,  -- on the wall clock of `zone`; repeats count from here
    zone TEXT NOT NULL,
    repeat TEXT,  -- an RRULE
    due REAL NOT NULL,  -- the occurrence that waits to be done
    fires_at REAL,  -- NULL once there is nothing more to announce
    done INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX reminders_by_firing ON reminders (fires_at) WHERE fires_at IS NOT NULL;

CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE list_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id INTEGER NOT NULL REFERENCES lists,
    text TEXT NOT NULL,
    ticked INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX list_items_by_list ON list_items (list_id);

-- What each MCP server last offered, so that none has to start before one of its tools is called.
CREATE TABLE tool_servers (
    name TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL,  -- of its entry in the servers file
    tools TEXT NOT NULL,
    tried_at REAL NOT NULL,
    problem TEXT
) STRICT;

-- The user's trust in an outside tool holds for one definition of it.
CREATE TABLE tool_trust (
    tool TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    approval TEXT NOT NULL CHECK (approval IN ('ask', 'always', 'never')),
    read_only INTEGER NOT NULL
) STRICT;
