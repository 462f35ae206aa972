-- A reminder that travels keeps its hour on the clock of wherever the user is. Its times are stored as in `zone`.
ALTER TABLE reminders ADD COLUMN travels INTEGER NOT NULL DEFAULT 0;
UPDATE reminders SET travels = 1 WHERE repeat NOT LIKE '%HOURLY%' AND repeat NOT LIKE '%MINUTELY%';

-- The morning brief looks for birthdays and anniversaries among these.
CREATE INDEX memories_lasting ON memories (id) WHERE lasting;
