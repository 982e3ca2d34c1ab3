import { renamed, STANDARD_ROLES } from '../../../games/standard-moves';
import type { Yardstick } from '../../../shared/fighter';
import type { Situation } from '../../../shared/match';
import type { Character, Move } from '../../../shared/moves';
import type { Pad } from '../../../shared/pad';
import { type Random, seededRandom } from '../../../shared/random';
import type { Player, Seat } from '../../match/player';
import { Plan, type TimedMove } from '../plan';
import { ReplyParser } from '../reply/parser';
import { offeredIn } from '../situation';
import { readFight } from './reader';

/** The strongest list that `npm run bench -- balance` has found. */
export const SPAM: readonly Move[] = ['Jump Kick', 'Megapunch', 'Jump Kick', 'Megapunch', 'Hurricane', 'High Kick'];

interface Script {
  /** In the standard moves' names. */
  answer(situation: Situation, random: Random): readonly Move[];
  latencyFrames: number;
}

const SCRIPTS: Readonly<Record<Yardstick, Script>> = {
  spammer: { answer: () => SPAM, latencyFrames: 30 },
  reader: { answer: readFight, latencyFrames: 30 },
};

/** A yardstick's reply to one situation, as a model would write it. */
export function replyOf(
  name: Yardstick,
  situation: Situation,
  random: Random,
  roles: Character['roles'] = STANDARD_ROLES,
): string {
  const moves = SCRIPTS[name].answer(situation, random);
  return moves.map((move) => `- ${renamed(move, STANDARD_ROLES, roles)}\n`).join('');
}

/**
 * Plays a script as a model is played on the live clock: told the same, asked as its plan runs out, and read by the
 * same parser. Its latency is counted in frames, so that it plays alike on either clock and at any speed.
 */
export class ScriptPlayer implements Player {
  private readonly plan: Plan<TimedMove>;
  private readonly random: Random;
  private frame = 0;
  private replyFrame = -1;

  constructor(
    private readonly name: Yardstick,
    private readonly seat: Seat,
    private readonly situation: () => Situation,
    seed: number,
  ) {
    this.plan = new Plan(seat, () => {});
    this.random = seededRandom(seed * 2 + seat.side);
  }

  think(): void {
    const { latencyFrames } = SCRIPTS[this.name];
    if (this.frame <= this.replyFrame || this.plan.framesLeft > latencyFrames) return;
    const situation = this.situation();
    const { moves: moveSet, roles } = this.seat.game.characters[this.seat.side];
    const parser = new ReplyParser({ moveSet, offered: offeredIn(situation) });
    parser.push(replyOf(this.name, situation, this.random, roles));
    this.replyFrame = this.frame + latencyFrames - 1;
    for (const move of parser.end(false).moves) this.plan.add({ move, earliestFrame: this.replyFrame + 1 });
  }

  poll(): Pad {
    const pad = this.plan.nextPad(this.frame);
    this.frame += this.seat.game.framesPerStep;
    return pad;
  }

  endRound(): void {
    this.plan.clear();
    this.replyFrame = this.frame - 1;
  }
}
