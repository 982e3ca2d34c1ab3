import type { NamedFighter, Omissions } from './boards';
import { plural } from './format';

export const EXCLUDABLE = ['fighter', 'tournament', 'match'] as const;
export type Excludable = (typeof EXCLUDABLE)[number];

/** When asked for, a fighter may be given by its name and a match by the start of its id. Stored, they are whole keys. */
export type BoardEdit =
  | { kind: 'rename'; fighter: string; name: string }
  | { kind: 'merge'; fighter: string; into: string }
  | { kind: 'exclude'; what: Excludable; id: string };

export type StoredEdit = BoardEdit & {
  number: number;
  madeAt: string;
  /** With the names as they were then. */
  description: string;
};

export interface KnownFighter extends NamedFighter {
  /** Rated or not, on every board. */
  matches: number;
  leftOut: boolean;
}

/** What a board or an export says of itself, if it is not everything that was played. */
export function describeOmissions({ tournament, leftOut = 0 }: Omissions): string[] {
  return [
    ...(tournament === undefined ? [] : [`Only the tournament "${tournament}".`]),
    ...(leftOut === 0 ? [] : [`${plural(leftOut, 'match was', 'matches were')} left out by hand.`]),
  ];
}
