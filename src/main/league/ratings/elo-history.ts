import { type Contender, Scoreboard, START_RATING } from './scoreboard';

const MOST_POINTS = 160;

type Point = [match: number, elo: number];

interface Trace {
  points: Point[];
  /** One match in this many is kept. It doubles whenever the points fill up. */
  stride: number;
  played: number;
  lastMatch: number;
}

/** A scoreboard that also keeps each fighter's Elo along the way, in a bounded number of points. */
export class TracedScoreboard<Key> extends Scoreboard<Key> {
  matches = 0;
  private readonly traces = new Map<Key, Trace>();

  historyOf(key: Key): Point[] {
    const trace = this.traces.get(key);
    if (!trace) return [];
    return trace.played % trace.stride === 0 ? trace.points : [...trace.points, [trace.lastMatch, this.eloOf(key)]];
  }

  protected override counted(first: Contender<Key>, second: Contender<Key>): void {
    this.matches++;
    this.note(first.key);
    this.note(second.key);
  }

  private eloOf(key: Key): number {
    return Math.round(this.contenders.get(key)?.elo ?? START_RATING);
  }

  private note(key: Key): void {
    let trace = this.traces.get(key);
    if (!trace) {
      trace = { points: [[this.matches - 1, START_RATING]], stride: 1, played: 0, lastMatch: 0 };
      this.traces.set(key, trace);
    }
    trace.lastMatch = this.matches;
    if (++trace.played % trace.stride !== 0) return;
    if (trace.points.push([this.matches, this.eloOf(key)]) > MOST_POINTS) {
      trace.points = trace.points.filter((_, index) => index % 2 === 0);
      trace.stride *= 2;
    }
  }
}
