import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { createBoards } from '../../src/main/league/boards/boards';
import { openStore } from '../../src/main/store/store';
import { tempFolder } from '../support/environment';

const RULES = { rulesVersion: 'test-rules' };
export const BOARD = { game: 'dojo', clock: 'live' } as const;

export function tempStore(home = tempFolder()) {
  const store = openStore({ home, programDir: resolve('out/main') });
  onTestFinished(() => store.close());
  return { home, ...store, boards: createBoards({ store, games: { dojo: RULES, sf3: RULES } }) };
}

/** Every match is whole, and the running totals agree with the matches. */
export function expectConsistent({ read }) {
  const { results, summaries, bodies, seats, totalled } = read((db) =>
    db
      .prepare(`SELECT (SELECT count(*) FROM matches) AS results, (SELECT count(*) FROM match_summaries) AS summaries,
      (SELECT count(*) FROM match_bodies) AS bodies, (SELECT 2 * count(*) FROM matches WHERE rated) AS seats,
      (SELECT total(totals ->> 'matches') FROM fighter_totals) AS totalled`)
      .get(),
  );
  expect([summaries, bodies, totalled]).toEqual([results, results, seats]);
}
