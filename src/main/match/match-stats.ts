import { createHash } from 'node:crypto';
import { bySide, FULL_HEALTH, type GameState, otherSide, type Pair, SIDES, type Side } from '../../shared/game';
import type { Decision, HealthSample, SideStats, Spend } from '../../shared/match';
import { attacks, factsOf, type Move, type MoveSet } from '../../shared/moves';
import { distanceOf } from '../../shared/situation';
import { NO_SPEND } from '../../shared/spend';
import { median } from '../../shared/statistics';
import { Exchanges } from './exchanges';
import { countReplies } from './reply-counts';

const LAST_MOVES_SHOWN = 3;
const FINGERPRINT_BYTES = 6;

export function emptyStats(): SideStats {
  return {
    ...NO_SPEND,
    moveCounts: {},
    repeats: 0,
    attacks: 0,
    hits: 0,
    damageDealt: 0,
    damageTaken: 0,
    distanceSum: 0,
    distanceSamples: 0,
    fightFrames: 0,
    waitingFrames: 0,
    replies: 0,
    linesListed: 0,
    inventions: [],
    refusals: [],
    reactionMs: null,
  };
}

/** Counts what happens in a match, for prompts and for statistics. */
export class MatchStats {
  readonly finalHealth: Pair<number>[] = [];
  readonly timeline: HealthSample[] = [{ frame: 0, health: [FULL_HEALTH, FULL_HEALTH] }];
  /** This round's, oldest first. Replaced and never changed, so a decision may keep them. */
  lastMoves: [readonly Move[], readonly Move[]] = [[], []];
  readonly exchanges = new Exchanges();
  private readonly counts: Pair<SideStats> = bySide(emptyStats);
  private readonly attackUnanswered = [false, false];
  private health: Pair<number> = [FULL_HEALTH, FULL_HEALTH];
  private distanceSum = 0;
  private distanceSamples = 0;
  private fightFrames = 0;

  startRound(): void {
    this.lastMoves = [[], []];
  }

  /** Call before the step's health is counted: a game that skips its pauses has refilled it by then. */
  endRound({ fighters, phase }: GameState): void {
    this.finalHealth.push(phase === 'fight' ? this.health : bySide((side) => fighters[side].health));
  }

  countMove(side: Side, move: Move, moves: MoveSet): void {
    const counts = this.counts[side];
    counts.moveCounts[move] = (counts.moveCounts[move] ?? 0) + 1;
    if (this.lastMoves[side].at(-1) === move) counts.repeats++;
    this.lastMoves[side] = [...this.lastMoves[side].slice(1 - LAST_MOVES_SHOWN), move];
    const facts = factsOf(moves, move);
    if (facts) this.exchanges.start(side, facts);
    if (!attacks(facts)) return;
    counts.attacks++;
    this.attackUnanswered[side] = true;
  }

  countFightFrames(state: GameState, frames: number): void {
    this.fightFrames += frames;
    const distance = distanceOf(state);
    if (distance === null) return;
    this.distanceSum += distance;
    this.distanceSamples++;
  }

  /** Call after each step. */
  countHealth(state: GameState, frame: number): void {
    const { fighters } = state;
    this.exchanges.watch(state, frame);
    if (fighters[0].health === this.health[0] && fighters[1].health === this.health[1]) return;
    for (const side of SIDES) {
      const damage = this.health[side] - fighters[side].health;
      if (damage <= 0) continue;
      const attacker = otherSide(side);
      this.counts[side].damageTaken += damage;
      this.counts[attacker].damageDealt += damage;
      // Chip damage is no hit, and an attack that hits five times is one.
      if (fighters[side].activity === 'blocking' || !this.attackUnanswered[attacker]) continue;
      this.counts[attacker].hits++;
      this.attackUnanswered[attacker] = false;
    }
    this.health = bySide((side) => fighters[side].health);
    this.timeline.push({ frame, health: this.health });
  }

  /** Equal for games in which the same moves did the same damage on the same frames. `first` is the side told first. */
  fingerprint(first: Side, frames: number): number {
    const stories = [first, otherSide(first)].map((side) => [
      this.counts[side].moveCounts,
      this.timeline.map(({ frame, health }) => [frame, health[side]]),
    ]);
    return createHash('sha256')
      .update(JSON.stringify([frames, stories]))
      .digest()
      .readUIntBE(0, FINGERPRINT_BYTES);
  }

  statsOf(side: Side, decisions: readonly Decision[], spend: Spend, waitingFrames: number): SideStats {
    const own = decisions.filter((decision) => decision.side === side && decision.fault === null);
    const { distanceSum, distanceSamples, fightFrames } = this;
    return {
      ...this.counts[side],
      ...spend,
      distanceSum,
      distanceSamples,
      fightFrames,
      waitingFrames,
      ...countReplies(decisions, side),
      reactionMs: median(own.flatMap((decision) => decision.firstMoveMs ?? [])),
    };
  }
}
