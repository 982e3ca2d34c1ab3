import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MameGame, openMatch } from '../../src/games/sf3/mame/mame-game';
import type { Game, GameRequest } from '../../src/main/match/game';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { PAD } from '../../src/shared/pad';
import { keepsTheContract } from '../games/contract';
import { HANDS_OFF, open, perform, stepUntil } from '../sf3/rig';
import { createTestMame, mamesOf, padsShown, quietly, startMachine, testMame } from './rig';
import { buildSet } from './stand-in/set';

let rom: string;
let shared: Awaited<ReturnType<typeof createTestMame>>;
beforeAll(async () => {
  rom = buildSet();
  shared = await createTestMame(rom);
});
afterAll(() => shared.mame.close());

async function match(request?: Partial<GameRequest>, mame = shared.mame) {
  const game = await open(mame, request);
  onTestFinished(async () => void (await game.close()));
  return game;
}

async function punch(game: Game, side: 0 | 1) {
  const apart = () => Math.abs(game.state.fighters[0].x! - game.state.fighters[1].x!);
  while (game.state.phase === 'fight' && apart() > 60) await perform(game, side, 'Move Closer');
  await perform(game, side, 'High Punch');
}

describe('the contract', () => keepsTheContract('sf3', (request) => open(shared.mame, request)));

test('an input reaches the ports, and the picture, on the frame of its step', async () => {
  const game = await match();
  for (const pad of Object.values(PAD)) {
    await game.step([pad, 0]);
    expect(padsShown(game.frame())).toEqual([pad, 0]);
    await game.step([0, pad]);
    expect(padsShown(game.frame())).toEqual([0, pad]);
  }
  await game.step([PAD.left | PAD.right | PAD.lp, PAD.up | PAD.down]);
  expect(padsShown(game.frame())).toEqual([PAD.lp, 0]);
});

test('positions are where the picture has the fighters, in red and blue', async () => {
  const game = await match();
  await perform(game, 0, 'Move Away');
  await stepUntil(game, () => game.state.timer < 99);
  const { rgb } = game.frame() as { rgb: Uint8Array };
  const colours = game.state.fighters.flatMap(({ x }) =>
    [0, 1, 2, 3].map((step) =>
      [...rgb.subarray((170 * 384 + x! + step) * 3).subarray(0, 3)].map((value) => value >> 3).join(),
    ),
  );
  expect(colours).toEqual([...Array(4).fill('31,0,0'), ...Array(4).fill('0,0,31')]);
});

test('a second of play brings a second of sound', async () => {
  const game = await match();
  const left: number[] = [];
  for (let frame = 0; frame < 298; frame++) {
    await game.step(HANDS_OFF);
    left.push(...(game.frame() as { sound: { samples: Int16Array } }).sound.samples.filter((_, at) => at % 2 === 0));
  }
  expect(Math.abs(left.length - (298 / game.framesPerSecond!) * 48_000)).toBeLessThan(1000);
  expect(left.filter((sample) => Math.abs(sample) > 1000).length).toBeGreaterThan(left.length / 2);
});

test.each([0, 1] as const)('a fireball by side %i is followed until it hits, and so is recovery', async (side) => {
  const game = await match({ characters: ['ryu', 'ryu'] });
  const seen = new Set<string>();
  const note = () => {
    const { fireballs, fighters } = game.state;
    for (const { owner, direction } of fireballs!) seen.add(`fireball ${owner} ${direction}`);
    seen.add(`${fighters[side].activity} ${fighters[side].attack}`).add(`foe ${fighters[1 - side]!.activity}`);
  };
  await perform(game, side, 'Hadouken', note);
  expect([...seen].sort()).toEqual(
    ['attacking Hadouken', `fireball ${side} ${side ? -1 : 1}`, 'foe free', 'foe hurt', 'free null'].sort(),
  );
  expect(game.state.fireballs).toEqual([]);
});

test('a move that hits keeps the fighter busy for as long as memory says, and earns the EX moves', async () => {
  const game = await match({ characters: ['makoto', 'q'] });
  await punch(game, 0);
  expect(game.possibleMoves(0)).not.toContain('EX Hayate');
  let frames = 0;
  await perform(game, 0, 'High Punch', () => frames++);
  expect(frames).toBeGreaterThan(game.moveFrames('High Punch', 0) + 5);
  expect(game.possibleMoves(0)).toContain('EX Hayate');
  expect(game.possibleMoves(1).filter((move) => /Hayate|EX|Super/.test(move))).toEqual([]);
  await perform(game, 0, 'Sweep');
  expect(game.state.fighters[1].activity).toBe('down');
});

test('a fireball straight after a walk is no uppercut', async () => {
  const game = await match();
  await perform(game, 0, 'Move Closer');
  let flew = false;
  await perform(game, 0, 'Fireball', () => (flew ||= game.state.fireballs!.length > 0));
  expect(flew).toBe(true);
});

test("endless sparring goes on past the game's own end", async () => {
  const game = await match({ rounds: 'endless', roundSeconds: 3 });
  for (let round = 1; round <= 3; round++) {
    await punch(game, 1);
    await stepUntil(game, () => game.state.round > round);
  }
  expect(game.state).toMatchObject({
    phase: 'fight',
    timer: 3,
    fighters: [{ roundsWon: 0, health: 160 }, { roundsWon: 3 }],
  });
});

test.each([0, 1] as const)('the arcade opponent plays side %i, as the chosen character', async (arcadeSide) => {
  const game = await match({ arcadeSide, characters: ['hugo', 'yun'], rounds: 1 });
  await stepUntil(game, () => game.state.phase === 'over');
  expect(game.state.winner).toBe(arcadeSide);
  expect(game.state.fighters[1 - arcadeSide]!.health).toBe(0);
});

test('a round that the game counts for the loser is never given a result', async () => {
  const machine = await startMachine(buildSet(['wrongWinner']));
  onTestFinished(() => machine.stop());
  const request = { ...DEFAULT_MATCH_OPTIONS, ...quietly, rounds: 1, roundSeconds: 3, seed: 1, matchId: 'test' };
  const opening = await openMatch(machine, request);
  const game = new MameGame({ machine, opening, unknown: new Set(), video: null, release: async () => {} }, request);
  await punch(game, 0);
  await expect(stepUntil(game, () => game.state.phase === 'over')).rejects.toThrow('the fighter with less health');
});

test('a game that resets in mid-round is no draw on time', async () => {
  const game = await match({ rounds: 1 });
  await game.step([PAD.lp | PAD.mp | PAD.hp | PAD.lk | PAD.mk | PAD.hk, 0]);
  await expect(stepUntil(game, () => game.state.phase === 'over')).rejects.toThrow('the timer jumped');
});

describe('processes', () => {
  /** The self-check has passed in this data folder. */
  async function fresh(options = {}) {
    await shared.mame.close();
    return (await testMame(rom, { home: shared.home, ...options })).mame;
  }

  test('stay warm, are lent one match at a time, and leave nothing behind', async () => {
    const mame = await fresh({ settings: { maxEngines: 2 } });
    const [first, second] = await Promise.all([open(mame), open(mame)]);
    const running = mamesOf(shared.home);
    expect(running).toHaveLength(2);
    const progress: string[] = [];
    const third = open(mame, { characters: ['oro', 'remy'], onProgress: (detail) => progress.push(detail) });
    await first.close();
    await Promise.all([(await third).close(), second.close()]);
    expect(progress).toEqual(['Waiting for a free engine', 'Choosing the characters']);
    expect(mamesOf(shared.home)).toEqual(running);
    await mame.close();
    expect(mamesOf(shared.home)).toEqual([]);
    // The data folder is also the user's home here.
    const left = readdirSync(shared.home, { recursive: true }).map((name) => String(name).replace(/-\w{16}/, ''));
    expect(left.sort()).toEqual(['mame', join('mame', 'runs'), join('mame', 'self-check.json')]);
  });

  test.each([
    ['SIGKILL', 'MAME ended unexpectedly'],
    ['SIGSTOP', 'MAME did not answer within 3 seconds'],
  ])('%s in mid-match ends it with a reason, and the next match gets a new MAME', async (signal, message) => {
    const mame = await fresh({ deadlines: { stepMs: 3000 } });
    const game = await open(mame);
    process.kill(mamesOf(shared.home)[0]!, signal);
    await expect(stepUntil(game, () => false)).rejects.toThrow(message);
    await game.close();
    expect(mamesOf(shared.home)).toEqual([]);
    expect((await match({}, mame)).state.phase).toBe('fight');
  });

  test('a stop does not wait out a frozen MAME', async () => {
    const stop = new AbortController();
    const game = await match({ signal: stop.signal }, await fresh());
    process.kill(mamesOf(shared.home)[0]!, 'SIGSTOP');
    const stepping = stepUntil(game, () => false);
    stop.abort(new Error('Stopped.'));
    await expect(stepping).rejects.toThrow('Stopped.');
  });

  test('a stop while MAME starts ends it', async () => {
    const mame = await fresh();
    const stop = new AbortController();
    const opening = open(mame, { signal: stop.signal });
    await vi.waitUntil(() => mamesOf(shared.home).length > 0, { interval: 5, timeout: 20_000 });
    stop.abort(new Error('Stopped.'));
    await expect(opening).rejects.toThrow('Stopped.');
    expect(mamesOf(shared.home)).toEqual([]);
  });
});
