import type { Side } from '../../../shared/game';
import { Scoreboard, START_RATING } from './scoreboard';

const MOST_POINTS = 160;

export type Result<Key> = readonly [first: Key, second: Key, winner: Side | null];
type Point = [match: number, elo: number];

interface Trace {
  points: Point[];
  /** One match in this many is kept. It doubles whenever the points fill up. */
  stride: number;
  played: number;
  lastMatch: number;
}

/** Adds the results up, and keeps each fighter's Elo along the way, in a bounded number of points. */
export function replayResults<Key>(results: readonly Result<Key>[]): {
  scoreboard: Scoreboard<Key>;
  historyOf(key: Key): Point[];
} {
  const scoreboard = new Scoreboard<Key>();
  const traces = new Map<Key, Trace>();
  const eloOf = (key: Key): number => Math.round(scoreboard.contenders.get(key)?.elo ?? START_RATING);

  function note(key: Key, match: number): void {
    let trace = traces.get(key);
    if (!trace) {
      trace = { points: [[match - 1, START_RATING]], stride: 1, played: 0, lastMatch: match };
      traces.set(key, trace);
    }
    trace.lastMatch = match;
    if (++trace.played % trace.stride !== 0) return;
    if (trace.points.push([match, eloOf(key)]) > MOST_POINTS) {
      trace.points = trace.points.filter((_, index) => index % 2 === 0);
      trace.stride *= 2;
    }
  }

  results.forEach((result, index) => {
    scoreboard.add(result[0], result[1], result[2]);
    note(result[0], index + 1);
    note(result[1], index + 1);
  });

  return {
    scoreboard,
    historyOf(key) {
      const trace = traces.get(key);
      if (!trace) return [];
      return trace.played % trace.stride === 0 ? trace.points : [...trace.points, [trace.lastMatch, eloOf(key)]];
    },
  };
}
