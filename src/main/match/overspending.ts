import type { Side } from '../../shared/game';
import type { Decision, RecordedSituation, Situation } from '../../shared/match';

const TIMES_THE_USUAL_RATE = 3;
const LEAST_SHARE_OF_SPEND = 1 / 3;
/** Fewer decisions than this show no change of habit. */
const LEAST_DECISIONS_BEHIND = 2;
/** The latest decision would have lasted at least this long. */
const LEAST_LAST_FRAMES = 30;

function isBehind({ me, opponent }: RecordedSituation): boolean {
  return me.health < opponent.health || me.roundsWon < opponent.roundsWon;
}

/**
 * Whether a fighter that is behind now ran the match into its spending limit, by spending much faster when behind
 * than otherwise. To void that match would erase a loss. A fighter that is merely dear is not to blame.
 */
export function overspentWhileBehind(
  side: Side,
  now: { situation: Situation; frame: number },
  decisions: readonly Decision[],
): boolean {
  if (!isBehind(now.situation)) return false;
  const own = decisions.filter((decision) => decision.side === side);
  const priced = own.some(({ costUsd }) => costUsd);
  const amountOf = ({ costUsd, inputTokens, outputTokens }: Decision): number =>
    priced ? (costUsd ?? 0) : costUsd === null ? inputTokens + outputTokens : 0;
  const behind = { amount: 0, frames: 0, decisions: 0 };
  const otherwise = { ...behind };
  for (const [place, decision] of own.entries()) {
    const part = isBehind(decision.state) ? behind : otherwise;
    const nextFrame = own[place + 1]?.frame ?? Math.max(now.frame, decision.frame + LEAST_LAST_FRAMES);
    // What a provider's fault wasted is not the fighter's doing.
    if (decision.fault === null) part.amount += amountOf(decision);
    part.frames += nextFrame - decision.frame;
    part.decisions++;
  }
  const total = decisions.reduce((sum, decision) => sum + amountOf(decision), 0);
  return (
    behind.decisions >= LEAST_DECISIONS_BEHIND &&
    behind.amount > total * LEAST_SHARE_OF_SPEND &&
    behind.amount * otherwise.frames > otherwise.amount * behind.frames * TIMES_THE_USUAL_RATE
  );
}
