import { Body } from '../../main/agents/orders/body';
import type { Bots } from '../../main/match/game';
import { MoveRunner } from '../../main/match/move-runner';
import type { Player, Seat } from '../../main/match/player';
import type { LadderBot } from '../../shared/fighter';
import { NEUTRAL } from '../../shared/pad';
import { seededRandom } from '../../shared/random';
import { renamed, STANDARD_ROLES } from '../standard-moves';
import { master, rushdown, type Tactics, zoner } from './ladder';

const RANDOM_HESITATION_FRAMES = 14;

/** It looks at nothing, so it has no use for the body's timing. */
function randomBot(seat: Seat, seed: number): Player {
  const { game, side } = seat;
  const runner = new MoveRunner(seat);
  // Each seat draws its own numbers from the seed, or twins would mirror each other into a draw.
  const random = seededRandom(seed * 2 + side);
  let idleFrames = 0;
  return {
    poll() {
      if (runner.ready) idleFrames += game.framesPerStep;
      if (idleFrames > RANDOM_HESITATION_FRAMES) {
        const moves = game.possibleMoves(side);
        const move = moves[Math.floor(random() * moves.length)];
        if (move) runner.start(move);
        idleFrames = 0;
      }
      return runner.nextPad();
    },
    endRound: () => runner.cancel(),
  };
}

function withOrders({ orders, reflexes }: Tactics): (seat: Seat, seed: number) => Player {
  return (seat, seed) => {
    const { roles } = seat.game.characters[seat.side];
    const body = new Body(seat, { seed, ...(reflexes && { reflexes }) });
    body.orders = Object.fromEntries(
      Object.entries(orders).map(([trigger, order]) => [
        trigger,
        order.map((step) => step.map((move) => renamed(move, STANDARD_ROLES, roles))),
      ]),
    );
    return body;
  };
}

const RUNGS: Readonly<Record<LadderBot, (seat: Seat, seed: number) => Player>> = {
  idle: () => ({ poll: () => NEUTRAL, endRound() {} }),
  random: randomBot,
  rushdown: withOrders(rushdown),
  zoner: withOrders(zoner),
  master: withOrders(master),
};

export function createBot(bot: LadderBot, seat: Seat, seed: number): Player {
  return RUNGS[bot](seat, seed);
}

export const STANDARD_BOTS: Bots = { create: createBot };
