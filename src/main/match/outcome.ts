import type { Identity } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { type GameState, otherSide, type Pair, type Side } from '../../shared/game';
import type { MatchSummary } from '../../shared/match';
import type { MatchVoided } from './void';

export interface Evidence {
  /** Null when the game never opened. */
  state: GameState | null;
  voided: MatchVoided | null;
  /** The fighter that brought the void about, which must not spare it a loss. */
  forfeits?: Side;
  identities: Pair<Identity>;
  promptChanged: boolean;
  speedChanged: boolean;
}

export type MatchOutcome = Pick<
  MatchSummary,
  'outcome' | 'winner' | 'rated' | 'reason' | 'voidCause' | 'faultSide' | 'roundsWon'
>;

/** Who won, and whether it counts. */
export function outcomeOf(evidence: Evidence): MatchOutcome {
  const { state, voided, forfeits, identities } = evidence;
  const roundsWon = [state?.fighters[0].roundsWon ?? 0, state?.fighters[1].roundsWon ?? 0] as const;
  if (voided && forfeits !== undefined && whyUnrated(evidence) === null) {
    const why = voided.voidCause === 'budget' ? ', for spending far faster once it was behind' : '';
    const reason = `${identities[forfeits].name} forfeits${why}. ${voided.message.replace(`${identities[forfeits].name}: `, '')}`;
    const winner = otherSide(forfeits);
    return { outcome: 'win', winner, rated: true, reason, voidCause: null, faultSide: null, roundsWon };
  }
  if (voided) {
    const { message: reason, voidCause, side: faultSide } = voided;
    return { outcome: 'void', winner: null, rated: false, reason, voidCause, faultSide, roundsWon };
  }
  const winner = state?.winner ?? null;
  const reason = whyUnrated(evidence);
  const outcome = winner === null ? 'draw' : 'win';
  return { outcome, winner, rated: reason === null, reason, voidCause: null, faultSide: null, roundsWon };
}

function whyUnrated({ identities, promptChanged, speedChanged }: Evidence): string | null {
  if (identities.some(({ kind }) => KINDS[kind].holdsPad)) return 'A person played.';
  if (promptChanged) return 'A prompt was changed mid-fight.';
  if (speedChanged) return 'The game speed was changed.';
  return identities[0].key === identities[1].key ? 'A mirror match moves no rating.' : null;
}
