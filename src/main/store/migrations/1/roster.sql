CREATE TABLE roster (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- The name in lower case, as it is looked up.
  folded_name TEXT NOT NULL UNIQUE,
  entry TEXT NOT NULL
) STRICT;
