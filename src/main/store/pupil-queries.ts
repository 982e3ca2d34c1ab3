import type { Identity } from '../../shared/fighter';
import type { Pupil } from '../../shared/studio';
import { allRows, type Database } from './sql';

const MAX_PUPILS = 100;

function lastMatchIn(seat: string): string {
  return `ifnull((SELECT seq FROM matches WHERE ${seat} = fighters.id AND outcome != 'void' ORDER BY seq DESC LIMIT 1), 0)`;
}

/** The models that have finished a match, latest first. Only bots and people have a colon in their key. */
export function listPupils(db: Database): Pupil[] {
  const rows = allRows<{ identity: string }>(
    db,
    `SELECT identity FROM fighters JOIN (
       SELECT id, max(${lastMatchIn('fighter0')}, ${lastMatchIn('fighter1')}) AS last FROM fighters
       WHERE NOT instr(key, ':') AND last > 0 ORDER BY last DESC LIMIT ${MAX_PUPILS}
     ) USING (id) ORDER BY last DESC`,
  );
  return rows.map((row) => {
    const { key, name, entry }: Identity = JSON.parse(row.identity);
    return { key, name, promptLabel: entry.prompt?.label ?? '' };
  });
}
