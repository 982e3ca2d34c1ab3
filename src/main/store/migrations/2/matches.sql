-- `conditions` is JSON, as `conditionsKey` writes it.
CREATE TABLE boards (
  id INTEGER PRIMARY KEY,
  conditions TEXT NOT NULL UNIQUE
) STRICT;

-- Format 1's boards stay whole. It did not record the frames in a step of Street Fighter.
INSERT INTO boards (conditions)
SELECT json_object('game', game, 'clock', clock, 'rulesVersion', rules_version,
  'rounds', iif(min(rounds) = max(rounds), min(rounds), 'mixed'),
  'roundSeconds', iif(min(seconds) = max(seconds), min(seconds), 'mixed'),
  'superArt', iif(game = 'sf3', 3, iif(min(art) = max(art), min(art), 'mixed')),
  'framesPerStep', iif(game = 'sf3', 'mixed', 1))
FROM (
  SELECT game, clock, rules_version, summary ->> 'rounds' AS rounds, summary ->> 'roundSeconds' AS seconds,
    summary ->> 'superArt' AS art
  FROM matches LEFT JOIN match_summaries ON match_summaries.seq = matches.seq AND json_valid(summary) WHERE rated)
GROUP BY game, clock, rules_version;

CREATE TEMP TABLE old_boards AS
SELECT id AS board, conditions ->> 'game' AS game, conditions ->> 'clock' AS clock,
  conditions ->> 'rulesVersion' AS rules_version
FROM boards;

-- Summaries and bodies are not rewritten: what format 2 adds to them is optional.
ALTER TABLE matches ADD COLUMN started_at TEXT;
-- Null for endless sparring.
ALTER TABLE matches ADD COLUMN rounds INTEGER;
ALTER TABLE matches ADD COLUMN round_seconds INTEGER;
ALTER TABLE matches ADD COLUMN fault_side INTEGER;
ALTER TABLE matches ADD COLUMN engine TEXT;
-- Side 0's lead in health, as a share of all the health lost. Null where it was not recorded.
ALTER TABLE matches ADD COLUMN margin REAL;
ALTER TABLE matches ADD COLUMN board INTEGER REFERENCES boards;
-- Null, like the next, for a match of format 1.
ALTER TABLE matches ADD COLUMN seed INTEGER;
-- Equal for two games that went the same way.
ALTER TABLE matches ADD COLUMN fingerprint INTEGER;
-- The two matches of a pair share this and `series_name`.
ALTER TABLE matches ADD COLUMN series_pair INTEGER AS (series_slot / 2);

DROP INDEX rated_results;
UPDATE matches SET board = (
  SELECT board FROM old_boards AS old
  WHERE (old.game, old.clock, old.rules_version) = (matches.game, matches.clock, matches.rules_version)
), (started_at, rounds, round_seconds, fault_side) = (
  SELECT summary ->> 'startedAt', nullif(summary ->> 'rounds', 'endless'), summary ->> 'roundSeconds', summary ->> 'faultSide'
  FROM match_summaries WHERE match_summaries.seq = matches.seq AND json_valid(summary));

CREATE INDEX rated_results ON matches (board, seq, fighter0, fighter1, winner, margin, seed, fingerprint, rated) WHERE rated;
CREATE INDEX void_matches ON matches (board) WHERE outcome = 'void';

-- The totals keep their ids, which `quotes` refers to.
PRAGMA defer_foreign_keys = ON;
CREATE TEMP TABLE old_totals AS
SELECT id, board, fighter, totals FROM fighter_totals JOIN old_boards USING (game, clock, rules_version);
DROP TABLE fighter_totals;
CREATE TABLE fighter_totals (
  id INTEGER PRIMARY KEY,
  board INTEGER NOT NULL REFERENCES boards,
  fighter INTEGER NOT NULL REFERENCES fighters,
  totals TEXT NOT NULL,
  UNIQUE (board, fighter)
) STRICT;
INSERT INTO fighter_totals SELECT * FROM old_totals;
DROP TABLE old_totals;
DROP TABLE old_boards;
