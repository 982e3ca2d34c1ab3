import type { Identity } from '../../../shared/fighter';
import type { MatchOptions } from '../../../shared/match';
import type { Amount, Benching, Ending, Format, TournamentState } from '../../../shared/tournament';

export interface TournamentPlan {
  /** Names its files, whatever characters its name holds. */
  id: string;
  name: string;
  createdAt: string;
  format: Format;
  /** A knockout's is in order of seed. */
  field: Identity[];
  options: MatchOptions;
  seed: number;
  matches: number;
  /** Null leaves it to the machine and the providers. */
  concurrency: number | null;
  budget: Amount;
  oneAtATime?: boolean;
  /** The places of those who have left a knockout. */
  scratched?: number[];
}

export interface Closing {
  ending: Ending;
  reason: string | null;
  benched: Benching[];
}

export function stateAfter({ oneAtATime }: TournamentPlan, ending: Ending): TournamentState {
  return oneAtATime && ending === 'stopped' ? 'waiting' : ending;
}

export interface StoredTournament {
  plan: TournamentPlan;
  /** Null while it runs, and after a crash. */
  closing: Closing | null;
}

/** The sole right to run a tournament. It ends with the process, however that ends. */
export interface Claim {
  /** Cheap enough for every request, and it outlives a crash. */
  recordSpent(spent: Amount): void;
  release(): void;
}

export interface TournamentStore {
  /** False if a tournament or a duel already has the name. */
  create(plan: TournamentPlan): Promise<boolean>;
  update(tournament: StoredTournament): Promise<void>;
  find(name: string): StoredTournament | undefined;
  /** Newest first. */
  all(): StoredTournament[];
  played(plan: TournamentPlan): number;
  /** Everything that it has spent, on matches that a crash cut short too. */
  spent(plan: TournamentPlan): Amount;
  /** Null if it is claimed already. */
  claim(plan: TournamentPlan): Claim | null;
  isClaimed(plan: TournamentPlan): boolean;
}
