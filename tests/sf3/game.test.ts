import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { SUBPIXELS } from '../../src/games/dojo/state';
import { toAction } from '../../src/games/sf3/diambra/engine/protocol';
import { Ken } from '../../src/games/sf3/diambra/ken';
import { SIDES } from '../../src/shared/game';
import { PAD } from '../../src/shared/pad';
import { isAttack } from '../support/moves';
import { screenX } from '../support/stand-in/picture';
import { HANDS_OFF, perform, sf3Match, stepUntil } from './rig';

const [P1, P2] = [2, 3];
const WINS = 201;

describe('inputs', () => {
  /** The engine's move and attack for each step, such as `7 6 5+2 0`. */
  const sent = (ken, move, facing) =>
    ken
      .start(move, facing)
      .map(toAction)
      .map(({ move, attack }) => (attack ? `${move}+${attack}` : move))
      .join(' ');

  test.each([
    ['Fireball', '7 6 5+2 0', '7 8 1+2 0'],
    ['Megapunch', '5 7 6+3 0', '1 7 8+3 0'],
    ['Hurricane', '7 8 1+6 0', '7 6 5+6 0'],
    ['Sweep', '7+6 0', '7+6 0'],
    ['Throw', '0+7 0', '0+7 0'],
    ['Jump Closer', '4', '2'],
    ['Super Art', '7 6 5 7 6 5+6 0', '7 8 1 7 8 1+6 0'],
  ])('%s, at six frames a step, takes one step a direction with the button on the last', (move, right, left) => {
    expect([sent(new Ken(3, 6), move, 1), sent(new Ken(3, 6), move, -1)]).toEqual([right, left]);
  });

  test('the first super art ends on a punch, and at one frame a step each input lasts two', () => {
    expect(sent(new Ken(1, 1), 'Super Art', 1)).toBe('7 7 6 6 5 5 7 7 6 6 5+3 5+3 0 0');
  });

  test("a person's opposite directions cancel, and a chord that the engine lacks is its strongest button", () => {
    expect(toAction(PAD.left | PAD.right | PAD.down | PAD.lp | PAD.hp)).toEqual({ move: 7, attack: 3 });
  });

  test.each(SIDES)('every attack on offer comes out as itself for side %i', async (side) => {
    const { game, world } = await sf3Match();
    for (const move of game.possibleMoves(side).filter(isAttack)) {
      const seen = new Set();
      world().fighters[1 - side]!.x = world().fighters[side].x + (side === 0 ? 300 : -300) * SUBPIXELS;
      await perform(game, side, move, () => seen.add(world().fighters[side].row?.move));
      expect([...seen].filter(Boolean)).toEqual([move]);
    }
  });

  test('a fireball straight after walking forward is not taken for an uppercut', async () => {
    const { game, world } = await sf3Match();
    const seen = new Set();
    await perform(game, 0, 'Move Closer');
    await perform(game, 0, 'Fireball', () => seen.add(world().fighters[0].row?.move));
    expect([...seen].filter(Boolean)).toEqual(['Fireball']);
  });
});

test('asks for explicit roles, two Kens in the known outfits and the chosen super art', async () => {
  const requests = {};
  await sf3Match({ superArt: 2, seed: 77 }, { intercept: (method, request) => (requests[method] = request) });
  expect(requests).toMatchObject({
    EnvInit: { gameId: 'sfiii3n', stepRatio: 1, nPlayers: 2, actionSpaces: [2, 2], episodeSettings: {} },
    Reset: { randomSeed: 42, playerSettings: [P1, P2].map((role) => ({ role, characters: ['Ken'], superArt: 2 })) },
  });
});

test('positions follow the fighters while the stage scrolls', async () => {
  const { game, world } = await sf3Match();
  const errors: number[] = [];
  const compare = () => {
    for (const side of SIDES) {
      const { x } = game.state.fighters[side];
      errors.push(x === null ? Number.POSITIVE_INFINITY : Math.abs(x - screenX(world(), world().fighters[side].x)));
    }
  };
  for (const move of ['Move Away', 'Jump Away', 'Low Block', 'Jump Closer'] as const)
    await perform(game, 0, move, compare);
  expect(Math.max(...errors)).toBeLessThanOrEqual(10);
  expect(SIDES.map((side) => game.appearance(side))).toEqual([
    'the fighter in the red gi',
    'the fighter in the green gi',
  ]);
});

describe('rounds that the engine ends', () => {
  /** Ends the round on the next step, with these healths. */
  async function endRound({ game, world }, healths) {
    await stepUntil(game, () => game.state.phase === 'fight');
    for (const side of SIDES) world().fighters[side].health = healths[side];
    if (!healths.includes(0)) world().timerFrames = 2;
    await stepUntil(game, () => game.state.phase !== 'fight');
  }

  const clearWinsAtTheEnd = (_method, _request, reply) => {
    if (!reply.info?.gameStates[2]) return;
    for (const role of [P1, P2]) reply.observation.ramStatesCategories[role].ramStates[WINS] = 0;
  };

  test.each([
    { winners: [0, 0], cleared: false },
    { winners: [1, 0, 1], cleared: false },
    { winners: [0, 0], cleared: true },
    { winners: [1, 0, 0], cleared: true },
    { winners: [0, 1, 1], cleared: true },
  ])('rounds won by $winners, with wins cleared at the end: $cleared', async ({ winners, cleared }) => {
    const match = await sf3Match({ rounds: 3 }, { intercept: cleared ? clearWinsAtTheEnd : undefined });
    for (const winner of winners) await endRound(match, winner === 0 ? [90, 40] : [40, 90]);
    expect(match.game.state).toMatchObject({ phase: 'over', round: winners.length, winner: winners.at(-1) });
  });

  test('the winner comes from wins, even when the last health seen says otherwise', async () => {
    const { game, world } = await sf3Match({ rounds: 1 });
    world().fighters[1].health = 5;
    await game.step(HANDS_OFF);
    const lastPicture = game.frame();
    world().fighters[0].health = 0;
    await game.step(HANDS_OFF);
    expect(game.state).toMatchObject({ winner: 1, fighters: [{ health: 0 }, { health: 5 }] });
    expect(game.frame().rgb === lastPicture.rgb).toBe(true);
  });

  test('a double knockout counts for no one', async () => {
    const match = await sf3Match({ rounds: 3 });
    await endRound(match, [0, 0]);
    expect(match.game.state).toMatchObject({ phase: 'outro', fighters: [{ roundsWon: 0 }, { roundsWon: 0 }] });
  });

  test("endless sparring goes on past the engine's two wins", async () => {
    const match = await sf3Match({ rounds: 'endless' });
    for (let round = 0; round < 5; round++) await endRound(match, [90, 0]);
    expect(match.game.state).toMatchObject({ phase: 'outro', fighters: [{ roundsWon: 5 }, { roundsWon: 0 }] });
  });
});

test('an engine too slow for 60 steps a second is found out before the match, and takes more frames a step', async () => {
  const slow = { intercept: (method) => method === 'Step' && sleep(15) };
  const { game, engine, world } = await sf3Match({ clock: 'live' }, slow);
  expect(game.framesPerStep).toBeGreaterThan(1);
  expect(engine.emulator.stepRatio).toBe(game.framesPerStep);
  expect(world().timerFrames).toBe(99 * 60);
});

test('a reply from another game is refused', async () => {
  const shrink = (_method, _request, reply) => Object.assign(reply.observation ?? {}, { frame: Buffer.alloc(300) });
  await expect(sf3Match({}, { intercept: shrink })).rejects.toThrow('a picture of 300 bytes');
});
