import { readonlyGame } from '../../../main/match/game';
import type { MatchStats } from '../../../main/match/match-stats';
import { MoveRunner } from '../../../main/match/move-runner';
import type { Player, Seat } from '../../../main/match/player';
import { FRAMES_PER_SECOND, type GameState, type Pair, type Side } from '../../../shared/game';
import { factsOf, type Move } from '../../../shared/moves';
import { type Facing, NEUTRAL } from '../../../shared/pad';
import type { DojoGame } from '../dojo-game';
import { STAGE, SUBPIXELS } from '../state';
import { begin, type World } from '../world';
import type { SetUp } from './set-ups';

/** No move of a lead-in lasts longer. */
const LONGEST_WAIT_FRAMES = 240;
/** For the first blow, and then for the rest of its damage. */
const PLAYED_FRAMES = { untilBlow: 100, afterBlow: 100 };

/** A set-up, with all that varies and has no bearing on its answer. */
export interface Recipe extends SetUp {
  facing: Facing;
  health: Pair<number>;
  seconds: number;
}

export interface Outcome {
  /** The first that the fighter started. */
  move: Move | null;
  wasHit: boolean;
  /** 0 unless the fighter's was the first blow. */
  damage: number;
}

/** Plays one move, and then stands still. A block is held, since nothing tells when to let it go. */
export function oneMove(seat: Seat, move: Move | undefined): Player {
  const runner = new MoveRunner(seat);
  const held = move && factsOf(seat.game.characters[seat.side].moves, move)?.kind === 'block';
  let started = false;
  return {
    poll() {
      if (
        move &&
        (held ? !runner.running : !started && runner.ready) &&
        seat.game.possibleMoves(seat.side).includes(move)
      ) {
        runner.start(move);
        started = true;
      }
      return runner.nextPad();
    },
    endRound: () => runner.cancel(),
  };
}

function place(world: World, { distance, facing, meter = 0, opponent }: Recipe): void {
  const theirX = opponent?.cornered ? STAGE.halfWidth - STAGE.wallMargin : distance >> 1;
  world.order = facing;
  for (const fighter of world.fighters) {
    const mine = fighter.side === 0;
    begin(fighter, 'idle');
    fighter.x = facing * (mine ? theirX - distance : theirX) * SUBPIXELS;
    fighter.facing = mine ? facing : facing > 0 ? -1 : 1;
    fighter.vx = 0;
    fighter.stun = 0;
    fighter.throwProtection = 0;
    if (mine) fighter.meter = Math.ceil((meter * world.stockSize * world.maxStocks) / 100);
    else if (opponent?.dizzy) begin(fighter, 'dizzy', world.rules.frames.dizzy);
  }
}

function isSettled({ fighters, fireballs }: GameState): boolean {
  return fighters.every(({ busyFrames }) => busyFrames === 0) && fireballs?.length === 0;
}

/** A recipe, played in the real game, so that the picture, the variables and the result agree. */
export class Staging {
  /** False if the moment of asking never came, or the fighter could not act at it. */
  readonly valid: boolean;
  private readonly opponent: MoveRunner;
  private readonly player: Player | undefined;
  private asked = false;
  private firstMove: Move | null = null;
  private frames = 0;

  /** The player watches the lead-in, but has no move to make until it is over. */
  constructor(
    private readonly game: DojoGame,
    private readonly recipe: Recipe,
    sitDown?: (seat: Seat) => Player,
    private readonly stats?: MatchStats,
  ) {
    const onMove = (move: Move): void => stats?.countMove(1, move, game.characters[1].moves);
    this.opponent = new MoveRunner({ side: 1, game, onMove });
    const possibleMoves = (): readonly Move[] => (this.asked ? game.possibleMoves(0) : []);
    this.player = sitDown?.({
      side: 0,
      game: Object.assign(readonlyGame(game), { possibleMoves }),
      onMove: (move) => {
        this.firstMove ??= move;
      },
    });
    game.arrange((world) => {
      // Well into the round, when the announcer's call has left the picture.
      Object.assign(world, { phase: 'fight', phaseFrame: LONGEST_WAIT_FRAMES, phaseLength: 0 });
      world.timerFrames = recipe.seconds * FRAMES_PER_SECOND;
      for (const fighter of world.fighters) {
        fighter.health = recipe.health[fighter.side];
        fighter.healthBeforeCombo = fighter.health;
      }
    });
    this.valid = this.leadIn() && game.state.phase === 'fight' && game.state.fighters[0].busyFrames === 0;
  }

  playOut(): Outcome {
    const { game, recipe, opponent } = this;
    const next = oneMove({ side: 1, game, onMove() {} }, recipe.next);
    const step = (): void =>
      game.step([this.player?.poll() ?? NEUTRAL, opponent.running ? opponent.nextPad() : next.poll()]);
    const isHit = (side: Side): boolean => game.state.fighters[side].struck === 'hit';
    const { health } = game.state.fighters[1];
    this.asked = true;
    for (let frame = 0; frame < PLAYED_FRAMES.untilBlow && !isHit(0) && !isHit(1); frame++) {
      if (recipe.over?.(game.state)) break;
      step();
    }
    const outcome = { move: this.firstMove, wasHit: isHit(0), damage: 0 };
    if (isHit(0) || !isHit(1)) return outcome;
    // An order may go on into a combo, which lasts while they reel.
    const reels = (): boolean => game.state.fighters[1].activity === 'hurt' || game.state.fighters[1].airborne === true;
    for (let frame = 0; frame < PLAYED_FRAMES.afterBlow && reels(); frame++) step();
    return { ...outcome, damage: health - game.state.fighters[1].health };
  }

  private leadIn(): boolean {
    const { earlier = [], leadIn } = this.recipe;
    const played = earlier.every((move) => this.play(move, (state) => !this.opponent.running && isSettled(state)));
    if (leadIn) return played && this.play(leadIn.move, leadIn.until);
    this.game.arrange((world) => place(world, this.recipe));
    return played;
  }

  private play(move: Move, until: (state: GameState) => boolean): boolean {
    const { game, opponent, stats } = this;
    game.arrange((world) => place(world, this.recipe));
    stats?.countHealth(game.state, this.frames);
    opponent.start(move);
    for (let waited = 0; waited < LONGEST_WAIT_FRAMES; waited++) {
      this.player?.poll();
      game.step([NEUTRAL, opponent.nextPad()]);
      stats?.countHealth(game.state, ++this.frames);
      if (until(game.state)) return true;
    }
    return false;
  }
}
