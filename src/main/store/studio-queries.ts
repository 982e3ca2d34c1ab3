import type { Identity } from '../../shared/fighter';
import type { MatchSummary } from '../../shared/match';
import type { CoachableFighter } from '../../shared/studio';
import { readEdits } from './edit-queries';
import { summaries } from './match-queries';
import { allRows, type Database } from './sql';

const MAX_LISTED = 100;
const IS_MODEL = "identity ->> 'kind' = 'model'";

function lastMatchIn(seat: string): string {
  return `ifnull((SELECT seq FROM matches WHERE ${seat} = fighters.id AND outcome != 'void' ORDER BY seq DESC LIMIT 1), 0)`;
}

/** The models that have finished a match, latest first. */
export function listCoachable(db: Database): CoachableFighter[] {
  const rows = allRows<{ identity: string }>(
    db,
    `SELECT identity FROM fighters JOIN (
       SELECT id, max(${lastMatchIn('fighter0')}, ${lastMatchIn('fighter1')}) AS last FROM fighters
       WHERE ${IS_MODEL} AND last > 0 ORDER BY last DESC LIMIT ${MAX_LISTED}
     ) USING (id) ORDER BY last DESC`,
  );
  const edits = readEdits(db);
  return rows.map((row) => {
    const { key, name, entry } = edits.fighter<Identity>(JSON.parse(row.identity));
    return { key, name, promptLabel: entry.prompt?.label ?? '' };
  });
}

/** The latest matches that had a model in them, void ones too. */
export function listModelMatches(db: Database): MatchSummary[] {
  const seats = ['fighter0', 'fighter1'].map(
    (seat) => `SELECT seq FROM matches WHERE ${seat} IN (SELECT id FROM fighters WHERE ${IS_MODEL})`,
  );
  const latest = `${seats.join(' UNION ')} ORDER BY seq DESC LIMIT ${MAX_LISTED}`;
  return summaries(db, latest);
}
