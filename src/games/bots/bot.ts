import type { Bots } from '../../main/match/game';
import { MoveRunner } from '../../main/match/move-runner';
import type { Player, Seat } from '../../main/match/player';
import type { BotName } from '../../shared/fighter';
import { attacks, factsOf, type Move } from '../../shared/moves';
import type { Pad } from '../../shared/pad';
import { seededRandom } from '../../shared/random';
import { renamed, STANDARD_ROLES } from '../standard-moves';
import { idle, random, rushdown, zoner } from './ladder';
import { master } from './master';
import { DelayedView } from './sight';
import type { Choice, Options, Style } from './style';

const STYLES: Readonly<Record<BotName, Style>> = { idle, random, rushdown, zoner, master };

/** A cancel is entered this long after its normal attack, blind, as people do. It comes out only on contact. */
const CANCEL_DELAY_FRAMES = 9;

class Bot implements Player {
  private readonly runner: MoveRunner;
  private readonly view: DelayedView;
  private readonly options: Options;
  private move: Move | null = null;
  private cancel: Move | null = null;
  private attacking = false;
  private moveFrames = 0;
  private idleFrames = 0;
  private struggled = false;

  constructor(
    private readonly style: Style,
    private readonly seat: Seat,
    seed: number,
  ) {
    this.runner = new MoveRunner(seat);
    this.view = new DelayedView(seat, style.reactionFrames);
    const { game, side } = seat;
    const { roles } = game.characters[side];
    const possible = (): readonly Move[] => game.possibleMoves(side);
    this.options = {
      random: seededRandom(seed),
      possible:
        roles === STANDARD_ROLES ? possible : () => possible().map((move) => renamed(move, roles, STANDARD_ROLES)),
    };
  }

  poll(): Pad {
    const { game, side } = this.seat;
    const me = game.state.fighters[side];
    this.view.watch();
    this.moveFrames += game.framesPerStep;
    if (this.cancel) {
      if (this.moveFrames >= CANCEL_DELAY_FRAMES) this.start(this.cancel);
    } else if (me.busyFrames === 0) {
      this.struggled = false;
      this.decide();
    } else if (me.activity === 'hurt' && !this.struggled) {
      this.struggle();
    }
    return this.runner.nextPad();
  }

  endRound(): void {
    this.runner.cancel();
    this.view.forget();
    this.cancel = null;
  }

  private struggle(): void {
    const { escapes } = this.style;
    if (!escapes || this.view.look().foe.attack !== 'Throw') return;
    this.struggled = true;
    if (this.options.random() < escapes) this.start('Throw');
  }

  private decide(): void {
    const { style, runner, options } = this;
    if (runner.running && (!style.react || this.attacking)) return;
    if (!runner.running) {
      this.idleFrames += this.seat.game.framesPerStep;
      if (this.idleFrames <= style.hesitation) return;
    }
    const sight = this.view.look();
    const choice = style.react?.(sight, options) ?? (runner.running ? null : style.plan(sight, options));
    if (choice && !(runner.running && choice === this.move)) this.start(choice);
    this.idleFrames = 0;
  }

  private start(choice: Choice): void {
    const [move, cancel] = typeof choice === 'string' ? [choice, null] : choice;
    this.cancel = cancel;
    if (!this.options.possible().includes(move)) return;
    this.move = move;
    this.moveFrames = 0;
    const { moves, roles } = this.seat.game.characters[this.seat.side];
    const own = renamed(move, STANDARD_ROLES, roles);
    this.attacking = attacks(factsOf(moves, own));
    this.runner.start(own);
  }
}

/** Each seat draws its own numbers from the seed, or a bot and its twin would mirror each other into a draw. */
export function createBot(bot: BotName, seat: Seat, seed: number): Player {
  return new Bot(STYLES[bot], seat, seed * 2 + seat.side);
}

export const STANDARD_BOTS: Bots = { version: 1, create: createBot };
