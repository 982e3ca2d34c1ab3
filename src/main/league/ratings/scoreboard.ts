import type { Side } from '../../../shared/game';
import type { WinRecord } from '../../../shared/standings';
import { Matchup } from './matchup';

export const START_RATING = 1500;
const ELO_K = 32;

/** Log-odds of winning for each rating point of advantage. */
export const LOG_ODDS_PER_POINT = Math.LN10 / 400;

export function winChance(advantage: number): number {
  return 1 / (1 + Math.exp(-advantage * LOG_ODDS_PER_POINT));
}

export interface Contender<Key> extends WinRecord {
  readonly key: Key;
  /** Classic Elo, which depends on the order of the matches. */
  elo: number;
  readonly matchups: Map<Contender<Key>, Matchup<Contender<Key>>>;
}

/** Results, added up in the order that they were played. */
export class Scoreboard<Key = string> {
  readonly contenders = new Map<Key, Contender<Key>>();
  /** Matches that were left out for being the same game as an earlier one. */
  repeats = 0;

  /** Fighters named here are listed even before they have fought. */
  constructor(entrants: Iterable<Key> = []) {
    for (const key of entrants) this.contender(key);
  }

  /** False if it is left out: a mirror match says nothing about strength, and a repeated game nothing new. */
  add(
    first: Key,
    second: Key,
    winner: Side | null,
    margin: number | null = null,
    seed: number | null = null,
    fingerprint: number | null = null,
  ): boolean {
    if (first === second) return false;
    const a = this.contender(first);
    const b = this.contender(second);
    const score = winner === null ? 0.5 : 1 - winner;
    const matchup = matchupOf(a, b);
    const swapped = matchup.first !== a;
    if (!matchup.add(swapped ? 1 - score : score, margin && swapped ? -margin : margin, seed, fingerprint)) {
      this.repeats++;
      return false;
    }
    const gain = ELO_K * (score - winChance(a.elo - b.elo));
    a.elo += gain;
    b.elo -= gain;
    credit(a, score);
    credit(b, 1 - score);
    credit(matchup.record, swapped ? 1 - score : score);
    this.counted(a, b);
    return true;
  }

  protected counted(_first: Contender<Key>, _second: Contender<Key>): void {}

  matchup(first: Key, second: Key): Matchup<Contender<Key>> | undefined {
    return this.contender(first).matchups.get(this.contender(second));
  }

  private contender(key: Key): Contender<Key> {
    let contender = this.contenders.get(key);
    if (!contender) {
      contender = { key, elo: START_RATING, wins: 0, losses: 0, draws: 0, matchups: new Map() };
      this.contenders.set(key, contender);
    }
    return contender;
  }
}

function matchupOf<Key>(a: Contender<Key>, b: Contender<Key>): Matchup<Contender<Key>> {
  let matchup = a.matchups.get(b);
  if (!matchup) {
    matchup = new Matchup(a, b);
    a.matchups.set(b, matchup);
    b.matchups.set(a, matchup);
  }
  return matchup;
}

function credit(record: WinRecord, score: number): void {
  if (score === 1) record.wins++;
  else if (score === 0) record.losses++;
  else record.draws++;
}
