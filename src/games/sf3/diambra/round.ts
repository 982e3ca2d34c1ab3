import { type ArtChoice, superArtOf } from '../../../main/match/game';
import {
  bySide,
  type FighterState,
  type GameState,
  otherSide,
  type Pair,
  SIDES,
  type Side,
} from '../../../shared/game';
import type { MatchOptions } from '../../../shared/match';
import type { Move } from '../../../shared/moves';
import type { Facing, Pad } from '../../../shared/pad';
import type { Observation } from './engine/protocol';
import { Ken, meterPercent } from './ken';
import { healthOf, type RoundResult, resultFromWins, resultOnHealth } from './round-result';
import type { Tracker } from './tracker';

/** A round's opening words may hide a fighter, who cannot get far from his starting place in this time. */
const LEARNING_FRAMES = 12;

export interface RoundRules extends Pick<MatchOptions, 'roundSeconds'>, ArtChoice {
  framesPerStep: number;
}

/** Follows one round through the engine's observations. */
export class Round {
  readonly kens: Pair<Ken>;
  /** The round's latest picture: never that of the next, to which the engine skips. */
  latest: Observation;
  private frames = 0;
  private outfitsLearnt: boolean;

  constructor(
    private readonly opening: Observation,
    private readonly rules: RoundRules,
    private readonly tracker: Tracker,
  ) {
    this.latest = opening;
    this.kens = bySide((side) => new Ken(superArtOf(rules, side), rules.framesPerStep));
    this.outfitsLearnt = tracker.learn(opening.rgb);
  }

  startMove(side: Side, move: Move): readonly Pad[] {
    return this.kens[side].start(move, this.facing(side));
  }

  /** Gives the result once the round is over. */
  advance(pads: Pair<Pad>, next: Observation): RoundResult | null {
    if (next.roundDone) return resultFromWins(this.opening, this.latest, next);
    for (const side of SIDES) this.kens[side].played(pads[side], this.facing(side));
    for (const side of SIDES) {
      const damage = this.latest.players[side].health - next.players[side].health;
      if (damage > 0) this.kens[side].hitBy(this.kens[otherSide(side)], damage);
    }
    this.latest = next;
    this.frames += this.rules.framesPerStep;
    if (!this.outfitsLearnt && this.frames <= LEARNING_FRAMES) this.outfitsLearnt = this.tracker.learn(next.rgb);
    // The engine's timer cannot be set, so a shorter round is ours to end.
    return this.timer === 0 && next.timer > 0 ? resultOnHealth(next) : null;
  }

  observe(roundsWon: Pair<number>, health = healthOf(this.latest)): Pick<GameState, 'timer' | 'fighters'> {
    const sightings = this.tracker.locate(this.latest.rgb);
    const fighters = bySide((side): FighterState => {
      const player = this.latest.players[side];
      return {
        health: health[side],
        meter: meterPercent(player, superArtOf(this.rules, side)),
        x: sightings[side]?.x ?? null,
        facing: this.facing(side),
        airborne: sightings[side]?.airborne ?? null,
        stunned: player.stunned,
        roundsWon: roundsWon[side],
        activity: null,
        attack: null,
        busyFrames: Math.max(this.kens[side].busyFrames, Number(player.stunned)),
      };
    });
    return { timer: this.timer, fighters };
  }

  private get timer(): number {
    const { timer } = this.latest;
    return Math.max(0, Math.min(timer, this.rules.roundSeconds - (this.opening.timer - timer)));
  }

  private facing(side: Side): Facing {
    return this.latest.players[side].onLeft ? 1 : -1;
  }
}
