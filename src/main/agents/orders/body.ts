import { otherSide } from '../../../shared/game';
import { directionPad } from '../../../shared/move-inputs';
import { attacks, factsOf, type Move, type MoveFacts } from '../../../shared/moves';
import { type Alternatives, type Order, type Orders, TRIGGERS, type Trigger } from '../../../shared/orders';
import type { Pad } from '../../../shared/pad';
import { type Random, seededRandom } from '../../../shared/random';
import { MoveRunner } from '../../match/move-runner';
import type { Player, Seat } from '../../match/player';
import { frameDataOr, framesToLand } from './frame-data';
import { DelayedView, QUICK, type Reflexes, type Sight } from './sight';
import { blocksHigh, CUES, type Timing } from './timing';

/** A block for which no attack comes is given up after this long, and the orders are tried again. */
const BLOCK_FRAMES = 20;
/** After this long with nothing done, the order for the range is carried out, however poor the moment. */
const PATIENCE_FRAMES = 90;
const RANGE_TRIGGERS: readonly Trigger[] = ['close', 'mid', 'far'];
const DIRECTIONS = { lowBlock: 1, highBlock: 4, forward: 6 };

export interface BodyOptions {
  /** The match's. Each side draws its own numbers from it, or twins would mirror each other into a draw. */
  seed: number;
  reflexes?: Reflexes;
  /** An order has started, with this move. Each of its moves also goes to the seat's `onMove`. */
  onFire?(trigger: Trigger, move: Move): void;
  /** A move of this order has landed. Called once for a move, however many times it strikes. */
  onHit?(trigger: Trigger, move: Move): void;
}

interface Doing {
  trigger: Trigger;
  move: MoveFacts;
  /** The steps of the order that are still to come. */
  rest: Order;
  frames: number;
}

/** Carries out standing orders. It knows when to make a move, and never makes one that it was not given. */
export class Body implements Player {
  /** Those in force. They may be replaced at any time, and last from round to round. */
  orders: Orders = {};
  private readonly reflexes: Reflexes;
  private readonly runner: MoveRunner;
  private readonly view: DelayedView;
  private readonly random: Random;
  /** Drawn once for each move, so that an order's choice stands while it waits for its moment. */
  private roll: number;
  private doing: Doing | null = null;
  /** The attacks that may still land. */
  private strike: Doing | null = null;
  private fireball: Doing | null = null;
  private foeHealth = 0;
  private busyFrames = 0;
  private freeFrames = 0;
  private idleFrames = 0;
  private steppingIn = false;

  constructor(
    private readonly seat: Seat,
    private readonly options: BodyOptions,
  ) {
    this.reflexes = options.reflexes ?? QUICK;
    this.runner = new MoveRunner(seat);
    this.view = new DelayedView(seat, this.reflexes);
    this.random = seededRandom(options.seed * 2 + seat.side);
    this.roll = this.random();
  }

  poll(): Pad {
    const { game, side } = this.seat;
    const { busyFrames, activity, facing } = game.state.fighters[side];
    this.view.watch();
    this.noteHit();
    const madeContact = this.busyFrames > 0 && busyFrames > this.busyFrames && !this.runner.running;
    this.busyFrames = busyFrames;
    if (activity === 'hurt' || activity === 'down') this.drop();
    if (this.doing) this.doing.frames += game.framesPerStep;
    this.freeFrames = busyFrames > 0 ? 0 : this.freeFrames + game.framesPerStep;
    this.idleFrames = this.doing || busyFrames > 0 ? 0 : this.idleFrames + game.framesPerStep;
    this.steppingIn = false;

    if (this.freeFrames > this.reflexes.hesitationFrames && !this.committed) this.decide();
    else if (madeContact && activity === 'attacking') this.cancelIntoNext();
    if (this.steppingIn) return directionPad(DIRECTIONS.forward, facing);
    if (this.doing?.move.kind !== 'block') return this.runner.nextPad();
    return directionPad(blocksHigh(this.view.look()) ? DIRECTIONS.highBlock : DIRECTIONS.lowBlock, facing);
  }

  endRound(): void {
    this.noteHit();
    this.drop();
    this.view.forget();
    this.strike = null;
    this.fireball = null;
  }

  /** An attack's or a jump's inputs are entered whole. A walk or a block can be broken off. */
  private get committed(): boolean {
    const move = this.doing?.move;
    return this.runner.running && (attacks(move) || move?.jumps === true);
  }

  private decide(): void {
    const sight = this.view.look();
    const { doing } = this;
    const underWay = doing?.move.kind === 'block' ? doing.frames < BLOCK_FRAMES : this.runner.running;
    for (const trigger of TRIGGERS) {
      const cue = CUES[trigger];
      const current = doing?.trigger === trigger;
      if (current && doing.rest.length > 0 && (underWay || this.continueOrder(doing))) return;
      const order = this.orders[trigger];
      if (!order || !cue.holds(sight)) continue;
      if (current && (underWay || (doing.move.kind === 'block' && trigger === 'they attack'))) return;
      if (this.follow(trigger, order, sight)) return;
    }
    this.drop();
  }

  /** False when no move of the order can be made in time. A step that cannot is skipped. */
  private follow(trigger: Trigger, order: Order, sight: Sight): boolean {
    const impatient = this.idleFrames > PATIENCE_FRAMES && RANGE_TRIGGERS.includes(trigger);
    const forced = impatient && trigger !== 'far' && this.fallsShort(order, sight) ? 'nearer' : 'now';
    const timingOf = (move: MoveFacts): Timing => (impatient ? forced : CUES[trigger].timing(move, sight));
    for (const [index, step] of order.entries()) {
      const move = this.draw(this.possible(step).filter((each) => timingOf(each) !== 'never'));
      if (!move) continue;
      const timing = timingOf(move);
      this.steppingIn = timing === 'nearer';
      if (timing !== 'now') this.drop();
      else {
        this.options.onFire?.(trigger, move.name);
        this.start(trigger, move, order.slice(index + 1));
      }
      return true;
    }
    return false;
  }

  /** Made from here, every move of the order would miss, time after time. */
  private fallsShort(order: Order, { distance }: Sight): boolean {
    return this.possible(order.flat()).every((move) => attacks(move) && framesToLand(move, distance) === Infinity);
  }

  private continueOrder({ trigger, rest }: Doing): boolean {
    for (const [index, step] of rest.entries()) {
      const move = this.draw(this.possible(step));
      if (!move) continue;
      this.start(trigger, move, rest.slice(index + 1));
      return true;
    }
    return false;
  }

  /** A special move that follows a normal one is entered as the normal one connects, which makes a combo. */
  private cancelIntoNext(): void {
    const { doing } = this;
    if (!doing || !frameDataOr(doing.move).cancels) return;
    const next = this.draw(this.possible(doing.rest[0] ?? []));
    if (next?.card || next?.power) this.start(doing.trigger, next, doing.rest.slice(1));
  }

  private possible(step: Alternatives): MoveFacts[] {
    const { game, side } = this.seat;
    const possible = game.possibleMoves(side);
    return step.flatMap((move) => (possible.includes(move) && factsOf(game.characters[side].moves, move)) || []);
  }

  private draw(moves: readonly MoveFacts[]): MoveFacts | undefined {
    return moves[Math.floor(this.roll * moves.length)];
  }

  private start(trigger: Trigger, move: MoveFacts, rest: Order): void {
    this.doing = { trigger, move, rest, frames: 0 };
    this.roll = this.random();
    if (move.kind === 'projectile') this.fireball = this.doing;
    this.strike = move.kind === 'strike' ? this.doing : null;
    this.runner.start(move.name);
    // The block is held from `poll`, high or low as the attack asks.
    if (move.kind === 'block') this.runner.cancel();
  }

  private drop(): void {
    this.doing = null;
    this.runner.cancel();
  }

  private noteHit(): void {
    const { health, activity } = this.seat.game.state.fighters[otherSide(this.seat.side)];
    const hurt = health < this.foeHealth && activity !== 'blocking';
    this.foeHealth = health;
    const landed = hurt && (this.strike ?? this.fireball);
    if (!landed) return;
    this.strike = null;
    this.fireball = null;
    this.options.onHit?.(landed.trigger, landed.move.name);
  }
}
