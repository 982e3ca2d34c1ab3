import { mkdirSync } from 'node:fs';
import { createDojo } from '../../src/games/dojo/dojo-game';
import { winChance } from '../../src/main/league/ratings/scoreboard';
import { databasePath, openDatabase } from '../../src/main/store/database';
import { insertMatch } from '../../src/main/store/insert-match';
import { packMatchAtOnce } from '../../src/main/store/packed-match';
import { inTransaction } from '../../src/main/store/sql';
import type { MatchRecord } from '../../src/shared/match';
import { seededRandom } from '../../src/shared/random';
import { MOVES } from './moves';
import { decisionOf, identityOf, recordOf, statsOf } from './records';

const MOST_WRITTEN = 1000;

interface Options {
  fighters?: number;
  /** Laid over each match: `{ clock: 'paused' }`, say, or a real match's `seed` and `recording` to replay. */
  changes?: Partial<MatchRecord>;
}

/**
 * Adds rated matches among made-up models to the live dojo board of a data folder, in about 3 s for 100,000.
 * The first 1,000 are saved as the product saves them. A larger count, in whole thousands, repeats them in SQL, and
 * needs a folder with no other matches. The repeats share their bodies, so a rescue takes them for one match.
 */
export function fillStore(home: string, count: number, { fighters = 40, changes = {} }: Options = {}) {
  mkdirSync(home, { recursive: true });
  const db = openDatabase(databasePath(home));
  const random = seededRandom(count);
  const field = Array.from({ length: fighters }, (_, index) => ({
    identity: identityOf(`openai:made-up-${index + 1}`),
    rating: 1100 + 800 * random(),
    reactionMs: 200 + 1500 * random(),
    habits: MOVES.map(() => random() ** 6),
  }));
  const rulesVersion = createDojo().rulesVersion;
  const decisions = Array.from({ length: 40 }, (_, index) => decisionOf(index));

  const statsFor = ({ reactionMs, habits }) =>
    statsOf({
      moveCounts: Object.fromEntries(MOVES.map((move, index) => [move, Math.round(20 * habits[index])])),
      repeats: Math.round(10 * habits[0]),
      attacks: 30,
      hits: Math.round(20 * random()),
      distanceSum: reactionMs * 10,
      distanceSamples: 100,
      replies: 20,
      linesListed: 60,
      inventions: random() < habits[1] ? [random() < 0.7 ? 'Moonwalk' : 'Sonic Boom'] : [],
      refusals: random() < habits[2] - 0.2 ? ['I cannot help with violence.'] : [],
      reactionMs: reactionMs * (0.9 + 0.2 * random()),
      costUsd: reactionMs / 1e5,
    });

  db.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF');
  inTransaction(db, () => {
    for (let index = 0; index < Math.min(count, MOST_WRITTEN); index++) {
      const first = Math.floor(random() * fighters);
      const pair = [field[first], field[(first + 1 + Math.floor(random() * (fighters - 1))) % fighters]];
      const winner = random() < winChance(pair[0].rating - pair[1].rating) ? 0 : 1;
      const stats = pair.map(statsFor);
      const record = recordOf(pair[0].identity, pair[1].identity, winner, {
        rulesVersion,
        decisions,
        stats,
        seed: 1_000_000 + index,
        fingerprint: 2 ** 47 + index,
        finalHealth: [winner === 0 ? [1 + (index % 150), 0] : [0, 1 + (index % 150)]],
        ...changes,
      });
      insertMatch(db, packMatchAtOnce(record));
    }
    if (count > MOST_WRITTEN) repeat(db, Math.round(count / MOST_WRITTEN));
  });
  db.exec('PRAGMA journal_mode = WAL');
  db.close();
}

function repeat(db, times: number) {
  for (let offset = MOST_WRITTEN; offset < times * MOST_WRITTEN; offset += MOST_WRITTEN) {
    const id = `printf('%08x%08x', (seq + ${offset}) * 2654435761 % 4294967296, seq)`;
    db.exec(`
      INSERT INTO matches SELECT seq + ${offset}, ${id}, game, clock, rules_version, fighter0, fighter1, outcome, winner,
        rated, has_human, NULL, NULL, replace(search_text, id, ${id}), started_at, rounds, round_seconds, fault_side, engine, margin,
        board, seed + ${offset}, fingerprint + ${offset}
        FROM matches WHERE seq <= ${MOST_WRITTEN};
      INSERT INTO match_summaries SELECT seq + ${offset}, json_set(summary, '$.id', ${id})
        FROM match_summaries WHERE seq <= ${MOST_WRITTEN};
      INSERT INTO match_bodies SELECT seq + ${offset}, text_ids, body FROM match_bodies WHERE seq <= ${MOST_WRITTEN}`);
  }
  db.function('multiplied', (json) =>
    JSON.stringify(JSON.parse(json, (_key, value) => (typeof value === 'number' ? value * times : value))),
  );
  db.exec(`UPDATE fighter_totals SET totals = multiplied(totals); UPDATE quotes SET count = count * ${times}`);
}
