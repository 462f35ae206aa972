-- What the model's reading of a message adds to a memory. Erasure clears these with the restatement.
ALTER TABLE memories ADD COLUMN facet TEXT;  -- the part of the user's profile that it belongs to
ALTER TABLE memories ADD COLUMN people TEXT;  -- those it names: a JSON list of [name, relation to the user or null]
-- 0 for words that were kept as they came, and for every memory of format 1. `heed memory reread` reads these.
ALTER TABLE memories ADD COLUMN is_read INTEGER NOT NULL DEFAULT 0;
