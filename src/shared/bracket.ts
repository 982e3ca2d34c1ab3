import type { Pair, Side } from './game';

/** After this many drawn matches, the higher seed goes through. */
export const DRAWS_PER_TIE = 3;

/** A meeting in a knockout. Fighters are their places in the field, which is in order of seed. */
export interface Tie {
  /** Null for a fighter who is not yet known, and for the opponent of a bye. */
  seats: Pair<number | null>;
  winner: Side | null;
  decidedBy: 'match' | 'forfeit' | 'bye' | 'walkover' | 'seed' | null;
  /** In the match that decided it. */
  roundsWon: Pair<number> | null;
  draws: number;
  playing: boolean;
}

export interface Bracket {
  /** In order of seed. */
  fighters: string[];
  /** The last is the final. */
  rounds: Tie[][];
  champion: string | null;
}

/** By how many ties it has. */
export function roundTitle(ties: number): string {
  return { 1: 'Final', 2: 'Semi-finals', 4: 'Quarter-finals' }[ties] ?? `Last ${2 * ties}`;
}

export function isOpen(tie: Tie): tie is Tie & { seats: Pair<number> } {
  return tie.winner === null && tie.seats.every((seat) => seat !== null);
}
