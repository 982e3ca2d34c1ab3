// Real dojo matches among scripted fighters, played once and drawn from by the simulations of ratings and pairing.
import { marginOf } from '../../src/main/league/ratings/result';
import { MoveRunner } from '../../src/main/match/move-runner';
import { seededRandom } from '../../src/shared/random';
import { bot, type Contender, loop, openDojo, playOut } from '../support/dojo';
import { MOVES } from '../support/moves';

export interface PoolMatch {
  winner: 0 | 1 | null;
  margin: number;
  fingerprint: number;
}

/** `pool[a][b][seed]` has fighter a on side 0. */
export type Pool = PoolMatch[][][];

/** Draws each move by lot, as a model at a high temperature does. */
function dice(moves: string[], gap: number): Contender {
  return (seat, seed) => {
    const random = seededRandom(2 * seed + seat.side);
    const runner = new MoveRunner(seat);
    let waited = 0;
    return {
      poll() {
        if (runner.ready && waited++ >= gap) {
          waited = 0;
          const move = moves[Math.floor(random() * moves.length)];
          if (seat.game.possibleMoves(seat.side).includes(move)) runner.start(move);
        }
        return runner.nextPad();
      },
      endRound: () => runner.cancel(),
    };
  };
}

/** Four bots, and then fighters with a few favourite moves and a pause between them. One in three never varies. */
function fieldOf(size: number, seed: number): Contender[] {
  const random = seededRandom(seed);
  const bots = (['random', 'rushdown', 'zoner', 'master'] as const).map(bot);
  const scripted = Array.from({ length: size - bots.length }, (_, index) => {
    const moves = ['Move Closer', ...Array.from({ length: 4 }, () => MOVES[Math.floor(random() * MOVES.length)])];
    return (index % 3 === 0 ? loop : dice)(moves, Math.floor(30 * random()));
  });
  return [...bots, ...scripted];
}

async function play(contenders: [Contender, Contender], seed: number, rounds: 1 | 3): Promise<PoolMatch> {
  const finalHealth: [number, number][] = [];
  let [fingerprint, fighting] = [0, false];
  const { winner } = playOut(await openDojo({ seed, rounds }), contenders, seed, {
    onStep({ state: { phase, fighters } }) {
      const lead = fighters[0].health - fighters[1].health;
      if (fighting && phase !== 'fight') finalHealth.push([fighters[0].health, fighters[1].health]);
      fighting = phase === 'fight';
      fingerprint = (Math.imul(fingerprint, 31) + lead * lead + fighters[0].health + fighters[1].health) | 0;
    },
  });
  return { winner, margin: marginOf({ finalHealth, rated: true, reason: null })!, fingerprint };
}

/** Every two fighters play a pair on each of `seeds` seeds. */
export async function playPool({ fighters, seeds, rounds, field: fieldSeed }): Promise<Pool> {
  const field = fieldOf(fighters, fieldSeed);
  const pool: Pool = field.map(() => field.map(() => []));
  for (const [a, first] of field.entries()) {
    for (const [b, second] of field.entries()) {
      for (let seed = 0; a !== b && seed < seeds; seed++) {
        pool[a][b].push(await play([first, second], 1000 * (seeds * (a + b) * (a * b + 1) + seed), rounds));
      }
    }
  }
  return pool;
}
