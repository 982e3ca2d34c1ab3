import type { Game, GameRequest } from '../../../main/match/game';
import { bySide, type GameFrame, type GameState, type Pair, type Side } from '../../../shared/game';
import type { Recording } from '../../../shared/match';
import type { Move } from '../../../shared/moves';
import { NEUTRAL, type Pad } from '../../../shared/pad';
import { KEN } from '../characters/characters';
import type { Lease } from '../pool';
import type { VideoRecorder } from '../video/recorder';
import type { Engine } from './engine/engine';
import type { Observation } from './engine/protocol';
import { possibleMoves } from './ken';
import { Round } from './round';
import type { RoundResult } from './round-result';
import { Tracker } from './tracker';

/** One match on a leased engine. We keep the score, since the engine knows only best of three at 99 seconds. */
export class Sf3Game implements Game {
  readonly characters = [KEN, KEN] as const;
  readonly framesPerStep: number;
  state: GameState;
  private readonly tracker = new Tracker();
  private round: Round;
  private roundsWon: Pair<number> = [0, 0];
  /** The engine's own start of the next round, when it has one. */
  private nextOpening: Observation | null = null;
  private frames = 0;
  private pads: Pair<Pad> = [NEUTRAL, NEUTRAL];
  /** For each change of input: the frame, and then both pads. */
  private readonly inputs: number[] = [];

  constructor(
    private readonly lease: Lease<Engine>,
    private readonly request: GameRequest,
    private readonly video: VideoRecorder | null,
  ) {
    this.framesPerStep = lease.engine.framesPerStep;
    this.round = this.roundFrom(lease.opening);
    this.state = this.fightState(1);
    video?.add(0, lease.opening.rgb);
    request.signal.addEventListener('abort', this.hurry);
  }

  possibleMoves(side: Side): readonly Move[] {
    return possibleMoves(this.round.latest.players[side]);
  }

  startMove(side: Side, move: Move): readonly Pad[] {
    return this.round.startMove(side, move);
  }

  moveFrames(move: Move, side: Side = 0): number {
    return this.round.kens[side].moveFrames(move);
  }

  async step(pads: Pair<Pad>): Promise<void> {
    if (this.state.phase === 'fight') await this.fight(pads);
    else if (this.state.phase === 'outro') await this.startNextRound();
    this.frames += this.framesPerStep;
    this.video?.add(this.frames, this.round.latest.rgb);
  }

  frame(): GameFrame {
    return { game: 'sf3', rgb: this.round.latest.rgb };
  }

  appearance(side: Side): string {
    const colour = this.tracker.colourName(side);
    if (colour && this.tracker.colourName(0) !== this.tracker.colourName(1)) return `the fighter in the ${colour} gi`;
    return `the fighter who starts each round on the ${side === 0 ? 'left' : 'right'}`;
  }

  async close(): Promise<Recording> {
    this.request.signal.removeEventListener('abort', this.hurry);
    const [video = null] = await Promise.all([this.video?.finish(), this.lease.release()]);
    return { game: 'sf3', inputs: new Uint8Array(Uint32Array.from(this.inputs).buffer), video };
  }

  private readonly hurry = (): void => this.lease.engine.hurry();

  private async fight(pads: Pair<Pad>): Promise<void> {
    if (pads[0] !== this.pads[0] || pads[1] !== this.pads[1]) this.inputs.push(this.frames, ...pads);
    this.pads = pads;
    const next = await this.lease.engine.step(pads);
    const result = this.round.advance(pads, next);
    this.nextOpening = next.roundDone && !next.gameDone ? next : null;
    this.state = result ? this.endRound(result) : this.fightState(this.state.round);
  }

  /** As in the dojo, a drawn round counts for no one, and after the last round the leader wins. */
  private endRound({ won, health }: RoundResult): GameState {
    const { round } = this.state;
    const { rounds } = this.request;
    if (won[0] !== won[1]) this.roundsWon = bySide((side) => this.roundsWon[side] + Number(won[side]));
    const [first, second] = this.roundsWon;
    const over = rounds !== 'endless' && (round >= rounds || Math.max(first, second) > rounds / 2);
    const leader = first > second ? 0 : 1;
    return {
      ...this.state,
      ...this.round.observe(this.roundsWon, health),
      phase: over ? 'over' : 'outro',
      winner: over && first !== second ? leader : null,
    };
  }

  private async startNextRound(): Promise<void> {
    const { round } = this.state;
    const opening = this.nextOpening ?? (await this.lease.engine.reset(this.request));
    this.round = this.roundFrom(opening);
    this.state = this.fightState(round + 1);
  }

  private roundFrom(opening: Observation): Round {
    return new Round(opening, { ...this.request, framesPerStep: this.framesPerStep }, this.tracker);
  }

  private fightState(round: number): GameState {
    return { phase: 'fight', round, ...this.round.observe(this.roundsWon), fireballs: null, winner: null };
  }
}
