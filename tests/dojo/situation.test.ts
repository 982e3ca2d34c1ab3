import { expect, test } from 'vitest';
import { dojo } from '../../src/games/dojo/dojo';
import { observe } from '../../src/games/dojo/observe';
import { SUBPIXELS } from '../../src/games/dojo/state';
import { situationOf } from '../../src/main/agents/situation';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { Scene } from './scene';

const [student] = dojo.characters;
const viewOf = ({ world }) => ({ state: observe(world), characters: [student, student], possibleMoves: () => [] });

test('a fireball is incoming until it has passed, and never for its thrower', () => {
  const scene = new Scene({ distance: 200 });
  const incoming = () => [0, 1].map((side) => situationOf(viewOf(scene), side, DEFAULT_MATCH_OPTIONS).incomingFireball);
  expect(incoming()).toEqual([false, false]);
  scene.play('2 3 6+mp');
  scene.until(() => scene.world.fireballs.length > 0);
  const ball = scene.world.fireballs[0];
  scene.until(() => scene.b.x - ball.x < 110 * SUBPIXELS);
  expect(incoming()).toEqual([false, true]);
  scene.play('', '8*4');
  scene.until(() => ball.x > scene.b.x + SUBPIXELS);
  expect(scene.world.fireballs).toEqual([ball]);
  expect(incoming()).toEqual([false, false]);
});
