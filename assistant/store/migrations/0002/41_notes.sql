-- For a line of an imported note: the note's title, the headings above the line, and its tags.
ALTER TABLE messages ADD COLUMN context TEXT;
