-- `key` is the name in lower case. Prompt text is JSON, because the binding cuts plain text at a NUL.
-- `origin` is the version that the prompt was copied from.
CREATE TABLE prompts (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  origin TEXT NOT NULL
) STRICT;

CREATE TABLE prompt_versions (
  prompt INTEGER NOT NULL REFERENCES prompts ON DELETE CASCADE,
  number INTEGER NOT NULL,
  saved_at TEXT NOT NULL,
  source TEXT NOT NULL,
  PRIMARY KEY (prompt, number)
) STRICT;

-- By key, since a shipped prompt can have a draft and has no row above.
CREATE TABLE prompt_drafts (
  key TEXT PRIMARY KEY,
  source TEXT NOT NULL
) STRICT;
