-- `identity` is JSON, as the fighter was last entered, with a nickname if it ever had one.
CREATE TABLE fighters (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  identity TEXT NOT NULL
) STRICT;

-- Only what searches and ratings read, so that a scan of every match stays short.
-- `seq` is the order of the matches: unlike the time, it cannot run backwards.
CREATE TABLE matches (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  clock TEXT NOT NULL,
  rules_version TEXT NOT NULL,
  fighter0 INTEGER NOT NULL REFERENCES fighters,
  fighter1 INTEGER NOT NULL REFERENCES fighters,
  outcome TEXT NOT NULL,
  winner INTEGER,
  rated INTEGER NOT NULL,
  has_human INTEGER NOT NULL,
  series_name TEXT,
  series_slot INTEGER,
  search_text TEXT NOT NULL
) STRICT;

CREATE INDEX rated_results ON matches (game, clock, rules_version, seq, fighter0, fighter1, winner, rated) WHERE rated;
CREATE INDEX matches_of_fighter0 ON matches (fighter0);
CREATE INDEX matches_of_fighter1 ON matches (fighter1);
CREATE INDEX matches_of_humans ON matches (seq) WHERE has_human;
CREATE INDEX matches_of_series ON matches (series_name) WHERE series_name IS NOT NULL;
CREATE UNIQUE INDEX played_slots ON matches (series_name, series_slot) WHERE series_name IS NOT NULL AND outcome != 'void';

CREATE TABLE match_summaries (
  seq INTEGER PRIMARY KEY REFERENCES matches,
  summary TEXT NOT NULL
) STRICT;

-- `body` is gzipped JSON. It points into `text_ids`, a JSON list, for text that many matches repeat.
CREATE TABLE match_bodies (
  seq INTEGER PRIMARY KEY REFERENCES matches,
  text_ids TEXT NOT NULL,
  body BLOB NOT NULL
) STRICT;

CREATE TABLE shared_texts (
  id INTEGER PRIMARY KEY,
  hash TEXT NOT NULL UNIQUE,
  json TEXT NOT NULL
) STRICT;

-- The tables below only add up the ones above, in the same transaction.

CREATE TABLE fighter_totals (
  id INTEGER PRIMARY KEY,
  game TEXT NOT NULL,
  clock TEXT NOT NULL,
  rules_version TEXT NOT NULL,
  fighter INTEGER NOT NULL REFERENCES fighters,
  totals TEXT NOT NULL,
  UNIQUE (game, clock, rules_version, fighter)
) STRICT;

CREATE TABLE quotes (
  totals_id INTEGER NOT NULL REFERENCES fighter_totals,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  count INTEGER NOT NULL,
  PRIMARY KEY (totals_id, kind, text)
) STRICT, WITHOUT ROWID;

CREATE INDEX frequent_quotes ON quotes (totals_id, kind, count DESC);

-- `recent` is a JSON list of the latest matches' median reactions.
CREATE TABLE reactions (
  spec TEXT PRIMARY KEY,
  recent TEXT NOT NULL
) STRICT;
