import { gameRulesOf, rulesOnClock } from '../../shared/clocks';
import { FRAME_MS, SIDES } from '../../shared/game';
import { groupBy } from '../../shared/group-by';
import type { Decision, MatchOptions } from '../../shared/match';
import type { PastMatch } from '../league/spending/forecast';
import { readBody } from './match-queries';
import type { Body } from './packed-match';
import { allRows, type Database } from './sql';

const MATCHES_RECALLED = 12;

/** Both sides think at once when they are asked on one frame. */
function thinkingMs(decisions: readonly Pick<Decision, 'frame' | 'totalMs'>[]): number {
  const waits = [...groupBy(decisions, ({ frame }) => frame).values()];
  return waits.reduce((total, asked) => total + Math.max(...asked.map(({ totalMs }) => totalMs ?? 0)), 0);
}

/** Two, where the fighter met itself. */
export function pastMatchesIn({ summary, stats, decisions }: Body, key: string): PastMatch[] {
  const { clock, rounds, roundSeconds, frames, fighterKeys, rulesVersion } = summary;
  // A paused match on another beat made another number of requests.
  if (rulesVersion !== rulesOnClock(gameRulesOf(rulesVersion), clock)) return [];
  return SIDES.filter((side) => fighterKeys[side] === key).map((side) => {
    const { inputTokens, outputTokens, costUsd, estimated, fightFrames } = stats[side];
    return {
      rounds,
      roundSeconds,
      roundsPlayed: decisions.at(-1)?.round ?? 1,
      fightSeconds: (fightFrames * FRAME_MS) / 1000,
      seconds: (clock === 'paused' ? thinkingMs(decisions) : frames * FRAME_MS) / 1000,
      spend: { inputTokens, outputTokens, costUsd, estimated },
    };
  });
}

/** What a fighter used in its latest finished matches of this game and clock. */
export function readPastMatches(db: Database, key: string, on: Pick<MatchOptions, 'game' | 'clock'>): PastMatch[] {
  const seat = (column: string): string => `SELECT seq FROM matches
    WHERE ${column} = (SELECT id FROM fighters WHERE key = ?) AND game = ? AND clock = ? AND outcome != 'void'`;
  const sql = `${seat('fighter0')} UNION ${seat('fighter1')} ORDER BY seq DESC LIMIT ${MATCHES_RECALLED}`;
  const values = [key, on.game, on.clock];
  return allRows<{ seq: number }>(db, sql, ...values, ...values).flatMap(({ seq }) =>
    pastMatchesIn(readBody(db, seq), key),
  );
}
