-- Results from llm-colosseum, which have a board of their own.
CREATE TABLE imported_results (
  seq INTEGER PRIMARY KEY,
  source_id TEXT NOT NULL,
  fighter0 TEXT NOT NULL,
  fighter1 TEXT NOT NULL,
  winner INTEGER NOT NULL
) STRICT;
