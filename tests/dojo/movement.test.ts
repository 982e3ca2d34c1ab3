import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/games/dojo/rules';
import { STAGE, SUBPIXELS } from '../../src/games/dojo/state';
import { Scene, WALL } from './scene';

const { pixels, frames } = RULES;

function travel(script: string) {
  const scene = new Scene({ distance: 200 });
  const start = scene.a.x;
  return (scene.play(script).a.x - start) / SUBPIXELS;
}

describe('walking and dashing', () => {
  test('forward is quicker than back, and a crouch stays still', () => {
    expect([travel('6*16'), travel('4*16'), travel('3*16')]).toEqual([46, -32, 0]);
  });

  test('two taps dash, either way', () => {
    expect([travel('6 5 6 5*30'), travel('4 5 4 5*30')].map(Math.round)).toEqual([79, -62]);
  });

  test('two slow taps only walk', () => {
    expect(travel(`6 5*${frames.dashTaps} 6 5*30`)).toBeLessThan(6);
  });

  test('a dash cannot block', () => {
    expect(new Scene({ distance: 100 }).play('6 5 6 4*30', '5+mp').damage).toEqual([13, 0]);
  });

  test('a walker pushes a body ahead and never passes through it', () => {
    const scene = new Scene().play('6*600');
    expect([scene.b.x / SUBPIXELS, scene.distance]).toEqual([WALL, pixels.pushWidth]);
  });

  test('the fighters are never more than a screen apart', () => {
    expect(new Scene().play('4*300', '4*300').distance).toBeCloseTo(STAGE.maxDistance, 0);
  });
});

describe('jumps', () => {
  test('one is about 90 pixels high, and goes where it was aimed', () => {
    expect(new Scene().play('8 5*20').a.y / SUBPIXELS).toBeCloseTo(93, -1);
    expect([travel('8 5*60'), travel('9 4*30 5*30'), travel('7 5*60')].map(Math.round)).toEqual([0, 127, -120]);
  });

  test('one over the opponent turns both round, and their motions with them', () => {
    const scene = new Scene().play('9 5*60');
    expect(scene.a.x).toBeGreaterThan(scene.b.x);
    expect([scene.a.facing, scene.b.facing]).toEqual([-1, 1]);
    expect(scene.play('2 3 6+hp').a.action).toBe('fireball');
  });

  test('a kick that crosses over must be blocked the other way', () => {
    // The early tap uses up the parry, which the wrong guard would otherwise be taken for.
    const crossOver = (guard: string) => new Scene({ distance: 58 }).play('9 5*18 5+hk 5*40', `5*9 2 5*13 ${guard}*30`);
    expect(crossOver('4').count('hit')).toBe(1);
    expect(crossOver('6').count('block')).toBe(1);
  });

  test('no one lands behind a cornered fighter', () => {
    const scene = new Scene({ cornered: true }).play('9 5*60');
    expect([scene.b.x / SUBPIXELS, scene.a.facing]).toEqual([WALL, 1]);
  });
});

describe('corners', () => {
  test('a blow pushes the attacker out when the wall holds the target', () => {
    const open = new Scene().play('5+hp 5*60');
    const cornered = new Scene({ cornered: true }).play('5+hp 5*60');
    expect(cornered.b.x / SUBPIXELS).toBe(WALL);
    expect(cornered.distance).toBeCloseTo(open.distance, 0);
  });

  test('so jabs cannot hold anyone there for ever', () => {
    const scene = new Scene({ cornered: true }).play('5+lp 5 '.repeat(300));
    expect(scene.count('hit')).toBeLessThan(4);
  });
});

describe('motions', () => {
  test.each([
    ['a person’s pace', '2*4 3*4 6*3 6+hp', 'fireball'],
    ['a long crouch first', '2*60 3*3 6+hp', 'fireball'],
    ['letting go before the button', '2*3 3*3 6*3 5*2 5+hp', 'fireball'],
    ['walking into it', '6*20 2*3 3*3 6+hp', 'fireball'],
    ['a keyboard’s uppercut', '6*4 5*2 2*3 3*2 3+hp', 'uppercut'],
    ['a rolled uppercut', '6*3 3*2 2*3 3+hp', 'uppercut'],
    ['too slow a roll', '2*5 3*25 6+hp', 'heavy-punch'],
    ['too late a button', '2 3 6*25 6+hp', 'heavy-punch'],
    ['no diagonal', '2*3 6+hp', 'heavy-punch'],
  ])('%s', (_how, script, action) => {
    expect(new Scene({ distance: 300 }).play(script).a.action).toBe(action);
  });

  test('a press just before the fighter is free is kept, and an early one is not', () => {
    const swings = (wait: number) => new Scene({ distance: 300 }).play(`5+hp 5*${wait} 5+lk 5*40`).count('swing');
    expect([swings(27), swings(15)]).toEqual([2, 1]);
  });

  test('a held button strikes once', () => {
    expect(new Scene({ distance: 300 }).play('5+lp*100').count('swing')).toBe(1);
  });
});
