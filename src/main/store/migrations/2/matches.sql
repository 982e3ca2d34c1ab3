-- Summaries and bodies are not rewritten: what format 2 adds to them is optional.
ALTER TABLE matches ADD COLUMN started_at TEXT;
-- Null for endless sparring.
ALTER TABLE matches ADD COLUMN rounds INTEGER;
ALTER TABLE matches ADD COLUMN round_seconds INTEGER;
ALTER TABLE matches ADD COLUMN fault_side INTEGER;
ALTER TABLE matches ADD COLUMN engine TEXT;
-- Side 0's health less side 1's, averaged over the rounds' ends. Null where it was not recorded.
ALTER TABLE matches ADD COLUMN margin REAL;
-- The two matches of a pair share this and `series_name`.
ALTER TABLE matches ADD COLUMN series_pair INTEGER AS (series_slot / 2);

UPDATE matches SET (started_at, rounds, round_seconds, fault_side) = (
  SELECT summary ->> 'startedAt', nullif(summary ->> 'rounds', 'endless'), summary ->> 'roundSeconds', summary ->> 'faultSide'
  FROM match_summaries WHERE match_summaries.seq = matches.seq AND json_valid(summary));

CREATE INDEX void_matches ON matches (game, clock, rules_version) WHERE outcome = 'void';
