import { expect, test } from 'vitest';
import { observe } from '../../src/games/dojo/observe';
import { RULES } from '../../src/games/dojo/rules';
import { createWorld } from '../../src/games/dojo/world';
import { Scene } from './scene';

type Result = 'a' | 'b' | 'draw';

/** Lets time run out with the given fighter ahead, and waits for the next round or the end. */
function playRound(scene: Scene, result: Result) {
  if (result !== 'draw') scene[result === 'a' ? 'b' : 'a'].health--;
  scene.until(() => scene.world.phase === 'outro');
  scene.until(() => scene.world.phase === 'fight' || scene.world.phase === 'over');
}

test('a round lasts its seconds, and the healthier fighter takes it', () => {
  const scene = new Scene({ roundSeconds: 99 });
  expect(observe(scene.world)).toMatchObject({ timer: 99, fighters: [{ health: 160 }, { health: 160 }] });
  scene.a.health--;
  expect(scene.until(() => scene.world.phase === 'outro')).toBe(99 * 60);
  expect(scene.world).toMatchObject({ roundEnd: 'time', roundWinner: 1 });
});

test('a knockout ends the round, and nothing pressed afterwards counts', () => {
  const scene = new Scene();
  scene.a.health = 1;
  scene.b.health = 1;
  scene.play('5+lp 5*3');
  expect(scene.world).toMatchObject({ phase: 'outro', roundEnd: 'ko', roundWinner: 0 });
  scene.until(() => scene.world.phase === 'over', '5', '5+lp');
  expect([scene.world.winner, scene.a.action, scene.b.action]).toEqual([0, 'win', 'ko']);
});

test('a double knockout is a draw', () => {
  const scene = new Scene();
  scene.a.health = 1;
  scene.b.health = 4;
  scene.play('5+lp', '5+lp').until(() => scene.world.phase === 'over');
  expect(scene.world).toMatchObject({ roundEnd: 'double-ko', roundWinner: null, winner: null });
});

test('a fireball in flight dies with the round', () => {
  const scene = new Scene({ distance: 300, roundSeconds: 1 }).play('5*30 2 3 6+hp 5*200');
  expect([scene.count('fireball'), scene.damage, scene.world.winner]).toEqual([1, [0, 0], null]);
});

test.each<[1 | 3, Result[], number | null]>([
  [1, ['b'], 1],
  [1, ['draw'], null],
  [3, ['a', 'a'], 0],
  [3, ['a', 'b', 'b'], 1],
  [3, ['a', 'draw', 'draw'], 0],
  [3, ['a', 'b', 'draw'], null],
  [3, ['draw', 'draw', 'draw'], null],
])('best of %i, going %j, is won by side %s', (rounds, results, winner) => {
  const scene = new Scene({ rounds, roundSeconds: 1 });
  for (const result of results) {
    expect(scene.world.phase).toBe('fight');
    playRound(scene, result);
  }
  expect(scene.world).toMatchObject({ phase: 'over', winner });
});

test('endless sparring goes on', () => {
  const scene = new Scene({ rounds: 'endless', roundSeconds: 1 });
  for (let round = 0; round < 6; round++) playRound(scene, 'a');
  expect(scene.world).toMatchObject({ phase: 'fight', round: 7 });
});

test('a new round restores health and stun, and keeps meter', () => {
  const scene = new Scene({ rounds: 3, roundSeconds: 1 }).play('5+hp 5*40');
  const { meter } = scene.a;
  playRound(scene, 'a');
  expect(meter).toBeGreaterThan(0);
  expect(scene.world.fighters).toMatchObject([
    { meter, wins: 1 },
    { health: RULES.health, stun: 0, wins: 0 },
  ]);
});

test('the seed moves the starting marks', () => {
  const starts = [1, 2, 3, 4, 5].map((seed) => {
    const [a, b] = createWorld(RULES, { seed, rounds: 1, roundSeconds: 99, superArt: 3 }).fighters;
    return { distance: b.x - a.x, centre: a.x + b.x };
  });
  expect(new Set(starts.map(({ distance }) => distance)).size).toBeGreaterThan(3);
  expect(new Set(starts.map(({ centre }) => centre)).size).toBeGreaterThan(3);
});
