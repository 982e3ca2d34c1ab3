import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/main/match/game';
import { LADDER } from '../../src/shared/fighter';
import { bySide, type GameState } from '../../src/shared/game';
import type { Move } from '../../src/shared/moves';
import { bot, type Contender, loop, openDojo, playOut, winRate } from '../support/dojo';
import { MOVES } from '../support/moves';

const FIGHTERS = LADDER.filter((name) => name !== 'idle');

test.each(FIGHTERS)('bot:%s beats the rung below it', async (name) => {
  const below = LADDER[LADDER.indexOf(name) - 1]!;
  expect(await winRate(bot(name), bot(below), 30)).toBeGreaterThan(0.7);
});

test('bot:master beats bot:random at least 95% of the time', async () => {
  expect(await winRate(bot('master'), bot('random'), 60)).toBeGreaterThanOrEqual(0.95);
});

test('no single move, repeated, beats bot:master', async () => {
  for (const move of MOVES) expect(await winRate(loop([move]), bot('master'), 6), move).toBeLessThanOrEqual(0.3);
});

test('bot:idle does nothing', async () => {
  const moves: Move[] = [];
  const result = playOut(await openDojo(), [bot('idle'), bot('idle')], 1, {
    onMove: (_side, move) => moves.push(move),
  });
  expect([result.winner, moves]).toEqual([null, []]);
});

test('a seed gives the same match, and a bot does not mirror its twin', async () => {
  const play = async (seed: number) => {
    const game = await openDojo({ seed });
    const { winner } = playOut(game, [bot('master'), bot('master')], seed);
    return { winner, recording: await game.close() };
  };
  const match = await play(7);
  expect(await play(7)).toEqual(match);
  expect(match.winner).not.toBeNull();
});

test('no bot answers a jump sooner than a person could', async () => {
  const JUMP_FRAME = 50;
  const jumper =
    (jumps: boolean): Contender =>
    (seat) => {
      let frame = 0;
      return {
        poll: () => (jumps && ++frame >= JUMP_FRAME ? seat.game.startMove(0, 'Jump Closer')[0]! : 0),
        endRound() {},
      };
    };
  const padsAgainst = async (name: (typeof LADDER)[number], jumps: boolean) => {
    const pads: number[] = [];
    const recorded: Contender = (seat, seed) => {
      const player = bot(name)(seat, seed);
      return { poll: () => pads[pads.push(player.poll()) - 1]!, endRound() {} };
    };
    playOut(await openDojo({ rounds: 1, roundSeconds: 5 }), [jumper(jumps), recorded], 1);
    return pads;
  };
  for (const name of ['rushdown', 'zoner', 'master'] as const) {
    const [calm, jumped] = [await padsAgainst(name, false), await padsAgainst(name, true)];
    expect(
      calm.findIndex((pad, frame) => pad !== jumped[frame]),
      name,
    ).toBeGreaterThanOrEqual(JUMP_FRAME + 14);
  }
});

describe.each([
  ['sees only positions, as in Street Fighter', {}],
  ['has lost the positions too', { x: null, airborne: null }],
])('a bot that %s', (_sight, lost) => {
  const dim = (state: GameState): GameState => ({
    ...state,
    fireballs: null,
    fighters: bySide((side) => ({ ...state.fighters[side], activity: null, attack: null, ...lost })),
  });
  const dimmed =
    (contender: Contender): Contender =>
    (seat, seed) => {
      const game: Game = Object.create(seat.game, { state: { get: () => dim(seat.game.state) } });
      return contender({ ...seat, game }, seed);
    };

  test.each(FIGHTERS)('bot:%s still beats bot:idle', async (name) => {
    expect(await winRate(dimmed(bot(name)), bot('idle'), 6)).toBe(1);
  });
});
