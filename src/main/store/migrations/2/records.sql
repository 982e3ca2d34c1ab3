-- Renames, merges and exclusions, in order. Summaries and bodies stay as they were played, so any can be undone.
-- The fighters, `rated` and `search_text` of `matches`, the totals and `left_out` follow the edits in force.
CREATE TABLE board_edits (
  seq INTEGER PRIMARY KEY,
  made_at TEXT NOT NULL,
  edit TEXT NOT NULL
) STRICT;

CREATE TABLE left_out (
  seq INTEGER PRIMARY KEY REFERENCES matches,
  was_rated INTEGER NOT NULL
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
