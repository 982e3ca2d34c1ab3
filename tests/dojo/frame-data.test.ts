import { describe, expect, test } from 'vitest';
import { busyFrames } from '../../src/games/dojo/observe';
import { RULES } from '../../src/games/dojo/rules';
import { ATTACK_ACTIONS } from '../../src/games/dojo/state';
import { isFree } from '../../src/games/dojo/world';
import { attempt, notationOf, Scene } from './scene';

const HIT_OR_GRAB = ['hit', 'grab'];

test('every look has a row', () => {
  expect(new Set(RULES.moves.map(({ action }) => action))).toEqual(new Set(ATTACK_ACTIONS));
});

describe.each(RULES.moves)('$name', (move) => {
  const freeze = move.superArt > 0 ? RULES.frames.superFreeze : 0;
  const onGround = move.stance !== 'air';

  test('comes out at once, and is paid for', () => {
    const { a, world } = attempt(move);
    expect(a.row?.name).toBe(move.name);
    expect(a.meter).toBe(move.superArt > 0 ? 0 : world.stockSize - move.cost);
  });

  test('first connects on its first active frame', () => {
    const scene = attempt(move);
    const frames = scene.until(() => scene.impacts.some(({ kind }) => HIT_OR_GRAB.includes(kind)));
    expect(frames).toBe(freeze + move.startup);
  });

  test('lands all its strikes, each for less than the last', () => {
    const scene = attempt(move).play('5*250');
    const strikes = Array.from({ length: move.strikes }, (_, hit) => Math.ceil((move.damage * (10 - hit)) / 10));
    expect(scene.count('hit')).toBe(move.strikes);
    expect(scene.damage).toEqual([0, strikes.reduce((sum, damage) => sum + damage)]);
    expect(scene.count('fall')).toBe(move.launch > 0 ? 1 : 0);
  });

  if (onGround)
    test('leaves its fighter busy for as long as the game says', () => {
      const scene = attempt(move, { distance: 320 }).play(`5*${freeze + move.startup}`);
      const promised = busyFrames(scene.world, scene.a);
      const taken = scene.until(() => scene.a.action === 'crouch', '2', '8');
      expect(taken).toBe(promised + 1);
      expect(taken).toBe(move.active + move.recovery);
    });

  test.each([
    ['standing', '4', ['mid', 'high']],
    ['crouching', '1', ['mid', 'low']],
  ])('meets a %s guard', (_stance, guard, stops) => {
    const scene = attempt(move, { cornered: true }, guard).play('', `${guard}*250`);
    if (stops.includes(move.guard)) {
      expect(scene.count('block')).toBeGreaterThan(0);
      expect(scene.count('hit')).toBe(0);
      expect(scene.damage[1]).toBe(move.chip * scene.count('block'));
    } else {
      expect(scene.count('hit')).toBe(1);
    }
  });

  if (onGround && move.tier === 1)
    test('reaches as far as its box', () => {
      const reach = move.box.far + RULES.pixels.hurtHalfWidth;
      expect(attempt(move, { distance: reach - 1 }).play('5*90').damage[1]).toBeGreaterThan(0);
      expect(attempt(move, { distance: reach }).play('5*90').damage[1]).toBe(0);
    });

  if (move.strikes === 1 && move.guard !== 'throw')
    test('holds its target for its block stun and hit stun', () => {
      for (const guard of move.launch > 0 ? ['guarded'] : ['guarded', 'open']) {
        const held = guard === 'open' ? '5' : move.guard === 'high' ? '4' : '1';
        const scene = attempt(move, { cornered: true }, held);
        scene.until(() => scene.world.hitStop > 0, '5', held);
        scene.until(() => scene.world.hitStop === 0, '5', held);
        expect(scene.until(() => isFree(scene.b))).toBe(guard === 'open' ? move.hitStun : move.blockStun);
      }
    });

  if (move.cost > 0 || move.superArt > 0)
    test('is a plainer move without the meter', () => {
      const { a } = new Scene({ superArt: (move.superArt || 3) as 1 | 2 | 3 }).play(notationOf(move));
      expect(a.row).toMatchObject({ cost: 0, superArt: 0 });
    });
});
