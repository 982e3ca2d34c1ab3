import { type Activity, type FighterState, otherSide, SCREEN, type Side } from '../../../shared/game';
import { directionPad, expandInputs } from '../../../shared/move-inputs';
import { attacks, factsOf, type Move } from '../../../shared/moves';
import { type Facing, NEUTRAL, PAD, type Pad } from '../../../shared/pad';
import { FORWARD_MEMORY_FRAMES, type Sf3Character, type SuperArt, type Technique } from '../characters/characters';
import { isBlocking, isDizzy, LYING_DOWN, lifeOf, type Memory, meterOf, type Player, STATE } from './memory';
import type { OptionalField } from './self-check';

export type Unknown = ReadonlySet<OptionalField>;

/** The gauge that an EX move spends. */
const EX_COST = 40;
/** Memory shows an attack or a jump only some frames after its input. */
const INPUT_DELAY_FRAMES = 5;
const STARTS_ACTION = PAD.up | PAD.lp | PAD.mp | PAD.hp | PAD.lk | PAD.mk | PAD.hk;
const HIT_STUN_FRAMES = 24;

/** From the stage's left edge to the screen's. */
export function screenX(x: number, { camera, players }: Memory, unknown: Unknown): number {
  const centre = unknown.has('camera') ? Math.round((players[0].x + players[1].x) / 2) : camera;
  return x - centre + SCREEN.width / 2;
}

/** One side's character for one round. Memory says whether it is busy; for how much longer is a guess. */
export class Body {
  private readonly techniques: ReadonlyMap<Move, Technique>;
  private facing: Facing;
  private move: Move | null = null;
  private guessedFrames = 0;
  private framesSinceAction = INPUT_DELAY_FRAMES;
  private framesSinceForward = FORWARD_MEMORY_FRAMES;

  constructor(
    private readonly side: Side,
    private readonly character: Sf3Character,
    superArt: SuperArt,
    private readonly unknown: Unknown,
    private memory: Memory,
  ) {
    this.techniques = character.techniques(superArt);
    this.facing = side === 0 ? 1 : -1;
  }

  possibleMoves(): Move[] {
    const { player } = this;
    const known = !this.unknown.has('meter');
    const affordable = {
      nothing: true,
      ex: known && meterOf(player) >= EX_COST,
      stock: known && player.stocks > 0,
      full: known && player.stocks >= player.mostStocks,
    };
    return [...this.techniques].flatMap(([move, { cost }]) => (affordable[cost] ? [move] : []));
  }

  start(move: Move): Pad[] {
    const { command, inputs = [] } = this.techniques.get(move) ?? {};
    const mistakable = /^236\D/.test(command ?? '');
    const wait = mistakable ? Math.max(0, FORWARD_MEMORY_FRAMES - this.framesSinceForward) : 0;
    this.move = move;
    this.guessedFrames = wait + this.moveFrames(move);
    return [...new Array<Pad>(wait).fill(NEUTRAL), ...expandInputs(inputs, this.facing)];
  }

  moveFrames(move: Move): number {
    const { inputs = [], framesAfter = 0 } = this.techniques.get(move) ?? {};
    return inputs.reduce((total, { frames }) => total + frames, framesAfter);
  }

  played(pad: Pad, memory: Memory): void {
    const hurt = lifeOf(memory.players[this.side]) < lifeOf(this.player);
    this.framesSinceForward = pad & directionPad(6, this.facing) ? 0 : this.framesSinceForward + 1;
    this.framesSinceAction = pad & STARTS_ACTION ? 0 : this.framesSinceAction + 1;
    this.guessedFrames = hurt ? HIT_STUN_FRAMES : Math.max(0, this.guessedFrames - 1);
    this.memory = memory;
    this.facing = (Math.sign(memory.players[otherSide(this.side)].x - this.player.x) || this.facing) as Facing;
    if (hurt || (this.guessedFrames === 0 && !this.busy)) this.move = null;
  }

  state(roundsWon: number): FighterState {
    const { player, unknown, activity, move } = this;
    const fullMeter = player.mostStocks * player.gaugeLength;
    return {
      health: lifeOf(player) < 0 ? 0 : Math.max(1, player.health),
      meter: unknown.has('meter') || !fullMeter ? 0 : Math.min(100, Math.floor((100 * meterOf(player)) / fullMeter)),
      x: screenX(player.x, this.memory, unknown),
      facing: this.facing,
      airborne: unknown.has('height') ? null : player.height > 0,
      stunned: !unknown.has('stun') && activity !== 'free' && isDizzy(player),
      roundsWon,
      activity,
      attack: activity === 'attacking' && move && attacks(factsOf(this.character.moves, move)) ? move : null,
      busyFrames: this.busy ? Math.max(1, this.guessedFrames) : 0,
    };
  }

  private get player(): Player {
    return this.memory.players[this.side];
  }

  private get busy(): boolean {
    const { player, unknown } = this;
    const aloft = unknown.has('height') ? this.guessedFrames > 0 : player.height > 0;
    const acting = unknown.has('state') ? this.guessedFrames > 0 : player.state !== STATE.free;
    const frozen = !unknown.has('freeze') && player.freeze > 0;
    return aloft || acting || frozen || this.framesSinceAction < INPUT_DELAY_FRAMES;
  }

  private get activity(): Activity | null {
    const { player, unknown } = this;
    if (unknown.has('state')) return null;
    if (!unknown.has('posture') && player.posture === LYING_DOWN) return 'down';
    if (player.state === STATE.free) return 'free';
    if (player.state === STATE.attacking || player.state === STATE.throwing) return 'attacking';
    return !unknown.has('blocking') && isBlocking(player) ? 'blocking' : 'hurt';
  }
}
