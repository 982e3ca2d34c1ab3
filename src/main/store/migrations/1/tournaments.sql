-- A tournament's progress is not here: it is read from the matches that carry its name.
-- `plan` and `closing` are JSON. `closing` says how the last run ended, and is null if it never got to say.
CREATE TABLE tournaments (
  seq INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  plan TEXT NOT NULL,
  closing TEXT
) STRICT;
