import { FULL_HEALTH, otherSide, type Pair, type Side } from '../../../shared/game';
import type { Machine } from './machine';
import { GAME_FIELDS, lifeOf, type Memory } from './memory';
import { Misreading } from './misreading';

export const LONGEST_ROUND_SECONDS = 99;
/** For the game to count a win, or to start the next round. */
export const PAUSE_LIMIT = 2400;
/** Far longer than a Super Art stops the timer. */
const STILL_TIMER_LIMIT = 900;

/** Follows one round from its first frame, and throws as soon as memory stops making sense. */
export class RoundWatch {
  private readonly winsBefore: Pair<number>;
  private timer: number;
  private stillFrames = 0;

  constructor(private readonly machine: Machine) {
    const [left, right] = machine.memory.players;
    if (left.health !== FULL_HEALTH || right.health !== FULL_HEALTH)
      this.fail('health was not full as the round started');
    if (left.x >= right.x) this.fail('the fighters did not start in their places');
    this.winsBefore = [left.wins, right.wins];
    this.timer = machine.memory.timer;
  }

  /** Plays one frame, and goes on from the new time. */
  async setTimer(seconds: number): Promise<void> {
    await setTimer(this.machine, seconds);
    this.timer = this.machine.memory.timer;
  }

  /** To be asked after each frame of the fight. */
  ended(): boolean {
    const { timer, fighting, players } = this.machine.memory;
    if (timer > LONGEST_ROUND_SECONDS || players.some((player) => lifeOf(player) > FULL_HEALTH))
      this.fail('health or the timer is out of range');
    // A game that resets clears its memory, which would pass for a draw on time.
    if (timer !== this.timer && timer !== this.timer - 1) this.fail('the timer jumped');
    if (!fighting && (timer === 0 || players.some((player) => lifeOf(player) < 0))) return true;
    if (this.gained(0) || this.gained(1)) this.fail('a win was counted in the middle of a round');
    this.stillFrames = timer === this.timer ? this.stillFrames + 1 : 0;
    this.timer = timer;
    if (this.stillFrames > STILL_TIMER_LIMIT) this.fail('the timer stands still');
    return false;
  }

  /** Whether the game has counted the win yet, which it does some time after the round. */
  confirms(winner: Side): boolean {
    if (this.gained(otherSide(winner))) this.fail('the game gave the round to the fighter with less health');
    return this.gained(winner);
  }

  private gained(side: Side): boolean {
    return this.machine.memory.players[side].wins !== this.winsBefore[side];
  }

  private fail(what: string): never {
    throw new Misreading(what, this.machine);
  }
}

/** Null for a draw. */
export function healthier({ players: [first, second] }: Memory): Side | null {
  if (lifeOf(first) === lifeOf(second)) return null;
  return lifeOf(first) > lifeOf(second) ? 0 : 1;
}

export function setTimer(machine: Machine, seconds: number): Promise<void> {
  return machine.run(1, { writes: [[GAME_FIELDS.timer[1], seconds]] });
}
