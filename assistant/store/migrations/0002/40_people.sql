-- Who is who. A person is only a number: every word about them comes from a memory, and goes when that memory does.
CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;

-- A way in which memories refer to someone, as `memories.people` or `memories.subject` has it.
CREATE TABLE names (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER REFERENCES people ON DELETE CASCADE,  -- NULL when it fits several, until the user says which
    name TEXT NOT NULL,
    relation TEXT
) STRICT;
CREATE INDEX names_by_person ON names (person_id);
CREATE INDEX names_by_name ON names (name);

CREATE TABLE namings (
    memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    name_id INTEGER NOT NULL REFERENCES names ON DELETE CASCADE,
    PRIMARY KEY (memory_id, name_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX namings_by_name ON namings (name_id, memory_id);

CREATE TRIGGER naming_deleted AFTER DELETE ON namings BEGIN
    DELETE FROM names WHERE id = old.name_id AND NOT EXISTS (SELECT 1 FROM namings WHERE name_id = old.name_id);
END;

CREATE TRIGGER name_deleted AFTER DELETE ON names BEGIN
    DELETE FROM people WHERE id = old.person_id AND NOT EXISTS (SELECT 1 FROM names WHERE person_id = old.person_id);
END;

-- A name that is erased from a memory's reading goes from here too, whoever erases it.
CREATE TRIGGER memory_renamed AFTER UPDATE OF people, subject ON memories BEGIN
    DELETE FROM namings WHERE memory_id = new.id AND (
        SELECT names.name != new.subject AND NOT EXISTS (
            SELECT 1 FROM json_each(coalesce(new.people, '[]')) WHERE value ->> 0 = names.name
        ) FROM names WHERE names.id = name_id
    );
END;

CREATE INDEX memories_by_facet ON memories (facet, said_at) WHERE facet IS NOT NULL;

-- Format 1 knew whom a memory was about, and some of the user's attributes.
INSERT INTO names (name) SELECT DISTINCT subject FROM memories WHERE subject NOT IN ('user', 'someone') ORDER BY 1;
INSERT INTO people SELECT id FROM names;
UPDATE names SET person_id = id;
INSERT INTO namings SELECT memories.id, names.id FROM names JOIN memories ON subject = name;

UPDATE memories SET facet = CASE
    WHEN attribute IN ('name', 'home') THEN attribute
    WHEN attribute IN ('employer', 'workplace', 'occupation') THEN 'work'
    WHEN attribute IN ('relationship', 'pet') THEN 'household'
    WHEN attribute IN ('allergy', 'diet', 'medication', 'blood type') THEN 'health'
    WHEN kind = 'preference' THEN 'tastes'
END WHERE subject = 'user' AND kind != 'event' AND (attribute IS NOT NULL OR kind = 'preference');
