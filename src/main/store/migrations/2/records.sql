-- Renames, merges and exclusions, in order. Matches stay as they were played, so deleting a row undoes it.
CREATE TABLE board_edits (
  seq INTEGER PRIMARY KEY,
  made_at TEXT NOT NULL,
  edit TEXT NOT NULL
) STRICT;

-- Duels, drills, coach proposals and booth days, which are only listed and read whole. `record` is JSON.
-- `subject` is what a list is narrowed by, such as a fighter's key or a date.
CREATE TABLE activities (
  seq INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  subject TEXT NOT NULL,
  record TEXT NOT NULL,
  UNIQUE (kind, id)
) STRICT;
