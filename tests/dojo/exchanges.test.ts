import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/games/dojo/rules';
import { isFree } from '../../src/games/dojo/world';
import { row, Scene } from './scene';

const FIREBALL = '2 3 6+mp';
const MEGA_FIREBALL = '2 3 6+mp+hp';
const UPPERCUT = '6 2 3+hp';
const THROW = '5+lp+lk';
const { frames } = RULES;

function withMeter(scene: Scene) {
  scene.a.meter = scene.world.stockSize;
  return scene;
}

describe('blows', () => {
  test('two that land on one frame trade', () => {
    expect(new Scene().play('5+mp 5*40', '5+mp').damage).toEqual([13, 13]);
  });

  test('the quicker of two interrupts the slower', () => {
    expect(new Scene().play('5+lp 5*40', '5+hk').damage).toEqual([0, 4]);
  });

  test('an uppercut passes through an attack that is already out', () => {
    expect(new Scene().play(`5*3 ${UPPERCUT} 5*60`, '5+mp').damage).toEqual([0, 26]);
  });

  test('a limb that missed can be struck from beyond the reach of the body', () => {
    expect(new Scene({ distance: 130 }).play('5*8 5+mk 5*40', '5+hk').damage).toEqual([0, 16]);
    expect(new Scene({ distance: 130 }).play('5*8 5+mk 5*40').damage).toEqual([0, 0]);
  });

  test('a blocked sweep can be punished, and a blocked jab cannot', () => {
    const answer = (attack: string) => {
      const scene = new Scene({ cornered: true }).play(attack, '1');
      scene.until(() => scene.count('block') > 0, '5', '1');
      scene.until(() => isFree(scene.b), '1', '1');
      return scene.play('1*40', '2+mk').damage;
    };
    expect(answer('2+hk')).toEqual([13, 0]);
    expect(answer('5+lp')).toEqual([0, 0]);
  });

  test('a fighter on the floor cannot be struck, and gets up', () => {
    const scene = new Scene({ cornered: true }).play('2+hk');
    scene.until(() => scene.b.action === 'knockdown');
    scene.until(() => isFree(scene.a));
    scene.play('2+lk 5*12');
    expect(scene.b.action).toMatch(/knockdown|wake-up/);
    scene.until(() => scene.b.action === 'idle');
    expect(scene.damage).toEqual([0, 19]);
  });

  test('a fighter in the air cannot block, and falls', () => {
    const scene = new Scene({ cornered: true }).play('5+mp 5*90', '7 4*90');
    expect([scene.count('block'), scene.count('hit'), scene.count('fall')]).toEqual([0, 1, 1]);
  });

  test('chip damage can end a round', () => {
    const scene = new Scene({ cornered: true });
    scene.b.health = 2;
    scene.play(FIREBALL, '4*30');
    expect(scene.world).toMatchObject({ roundEnd: 'ko', roundWinner: 0 });
  });
});

describe('meter', () => {
  test('a hit earns more than a block, and a block more than a miss', () => {
    const earned = (distance: number, guard: string) =>
      new Scene({ distance, cornered: true }).play('5+hp', `${guard}*40`).a.meter;
    expect([earned(200, '5'), earned(50, '4'), earned(50, '5')]).toEqual([4, 12, 20]);
  });

  test.each([1, 2, 3] as const)('the gauge of super art %i has a top', (superArt) => {
    const scene = new Scene({ superArt });
    const { stockSize, maxStocks } = RULES.superArts[superArt - 1]!;
    scene.a.meter = stockSize * maxStocks - 1;
    expect(scene.play('5+hp 5*40').a.meter).toBe(stockSize * maxStocks);
  });

  test('a super art freezes the opponent and the timer', () => {
    const scene = withMeter(new Scene({ distance: 200 })).play('2 3 6 2 3 6+hk', '6*6');
    const before = [scene.b.x, scene.world.timerFrames];
    scene.play('', `6*${frames.superFreeze}`);
    expect([scene.b.x, scene.world.timerFrames]).toEqual(before);
  });
});

describe('throws', () => {
  test('the two buttons may come a frame apart', () => {
    expect(new Scene().play('5+lp 5+lp+lk 5*60').damage).toEqual([0, 20]);
  });

  test('a throw in answer breaks the hold, up to its last frame', () => {
    const lastChance = row('Throw').startup + frames.throwHold;
    const escaped = new Scene().play(`${THROW} 5*60`, `5*${lastChance} ${THROW}`);
    expect(escaped.damage).toEqual([0, 0]);
    expect(escaped.distance).toBeGreaterThan(90);
    expect(new Scene().play(`${THROW} 5*60`, `5*${lastChance + 1} ${THROW}`).damage).toEqual([0, 20]);
  });

  test('two throws at once break each other', () => {
    const scene = new Scene().play(`${THROW} 5*60`, THROW);
    expect([scene.count('throw-escape'), ...scene.damage]).toEqual([2, 0, 0]);
  });

  test('a strike beats a throw on the same frame', () => {
    expect(new Scene().play(`${THROW} 5*60`, '5+lp').damage).toEqual([4, 0]);
  });

  test('a jump escapes a throw', () => {
    expect(new Scene().play(`5*2 ${THROW} 5*60`, '8').count('grab')).toBe(0);
  });

  test('no one is thrown as they get up', () => {
    const grabs = (wait: number) => {
      const scene = new Scene({ cornered: true }).play('2+hk');
      scene.until(() => scene.b.action === 'knockdown');
      scene.until(() => scene.b.action === 'idle', '6');
      return scene.play(`5*${wait} ${THROW} 5*10`).count('grab');
    };
    expect([grabs(0), grabs(frames.throwProtection)]).toEqual([0, 1]);
  });
});

describe('fireballs', () => {
  test('two cancel each other', () => {
    const scene = new Scene({ distance: 300 }).play(`${FIREBALL} 5*120`, FIREBALL);
    expect([scene.count('clash') > 0, scene.world.fireballs, scene.damage]).toEqual([true, [], [0, 0]]);
  });

  test('a mega fireball goes through a plain one with a strike left', () => {
    const scene = withMeter(new Scene({ distance: 300 })).play(`${MEGA_FIREBALL} 5*120`, FIREBALL);
    expect(scene.damage).toEqual([0, 11]);
  });

  test.each(['5*12 9', '5*20 9', '5*25 8'])('one that is jumped over by %s leaves the stage', (jump) => {
    const scene = new Scene({ distance: 200 }).play(`${FIREBALL} 5*200`, jump);
    expect([scene.damage, scene.world.fireballs]).toEqual([[0, 0], []]);
  });

  test('a hurricane kick passes through one and strikes its thrower', () => {
    const scene = new Scene({ distance: 140 }).play(`${FIREBALL} 5*120`, '5*12 2 1 4+hk');
    expect(scene.damage[0]).toBeGreaterThan(0);
    expect(scene.damage[1]).toBe(0);
  });

  test('holding back stands and blocks once one is near', () => {
    const scene = new Scene({ distance: 250 }).play(FIREBALL, '4*20');
    expect(scene.b.action).toBe('walk-back');
    expect(scene.play('', '4*100').damage).toEqual([0, row('Fireball').chip]);
  });
});

describe('cancels', () => {
  const longestCombo = (scene: Scene) => {
    let longest = 0;
    for (let frame = 0; frame < 200; frame++) longest = Math.max(longest, scene.play('5').a.combo);
    return longest;
  };

  test('a crouching kick that hits combos into a fireball', () => {
    expect(longestCombo(new Scene().play(`2+mk 2*7 ${FIREBALL}`))).toBe(2);
  });

  test('a punch combos into a fireball and on into a super art', () => {
    const scene = withMeter(new Scene({ cornered: true })).play(`5+mp 5*7 ${FIREBALL} 5*17 2 3 6 2 3 6+hk`);
    expect(longestCombo(scene)).toBe(2 + row('Kick rush').strikes);
  });

  test('a blocked punch can be cancelled too', () => {
    expect(new Scene({ cornered: true }).play(`5+mp 5*7 ${FIREBALL} 5*30`, '4*40').count('fireball')).toBe(1);
  });

  test.each([
    ['that missed', 200, '5+mp 5*7'],
    ['that the table does not allow', 50, '5+mk 5*9'],
    ['too late', 50, '5+hp 5*26'],
  ])('there is no cancel of an attack %s', (_why, distance, attack) => {
    expect(new Scene({ distance }).play(`${attack} ${FIREBALL} 5*60`).count('fireball')).toBe(0);
  });
});

describe('parries', () => {
  const against = (attack: string, answer: string) => new Scene({ distance: 70 }).play(`5*30 ${attack} 5*60`, answer);

  test.each([
    ['forward parries a punch', '5+hp', '5*36 6', 1],
    ['down parries a sweep', '2+hk', '5*36 2', 1],
    ['forward does not parry a sweep', '2+hk', '5*36 6', 0],
    ['down does not parry a punch', '5+hp', '5*36 2', 0],
    ['a tap that is too early fails', '5+hp', '5*31 6', 0],
    ['a second tap soon after a first fails', '5+hp', '5*20 6 5*15 6', 0],
  ])('%s', (_rule, attack, answer, parries) => {
    const scene = against(attack, answer);
    expect([scene.count('parry'), scene.count('hit')]).toEqual([parries, 1 - parries]);
  });

  test('a parry takes no chip, earns meter and leaves time to punish', () => {
    const scene = new Scene({ distance: 70 }).play(FIREBALL, '5*10 6 5*3');
    expect([scene.count('parry'), scene.b.meter > 0]).toEqual([1, true]);
    scene.until(() => isFree(scene.b));
    expect(scene.play('4*40', '5+hp').damage).toEqual([20, 0]);
  });

  test('a throw cannot be parried', () => {
    expect(new Scene().play(`${THROW} 5*60`, '5 6').damage).toEqual([0, 20]);
  });
});

describe('stun', () => {
  function dizzy() {
    const scene = new Scene({ cornered: true });
    scene.b.stun = RULES.maxStun - 2;
    scene.play('5+lp').until(() => scene.b.action === 'dizzy');
    return scene;
  }

  test('a full bar knocks down, and then leaves the fighter helpless for a while', () => {
    const scene = dizzy();
    expect(scene.count('fall')).toBe(1);
    expect(scene.until(() => scene.b.action !== 'dizzy', '5', '8')).toBe(frames.dizzy);
    expect(scene.b.stun).toBe(0);
  });

  test('a dizzy fighter cannot block, and the blow wakes them', () => {
    const scene = dizzy().play('5+mp 5*40', '4*41');
    expect([scene.count('hit'), scene.b.stun, isFree(scene.b)]).toEqual([2, 0, true]);
  });

  test('it builds with each hit and wears off', () => {
    const scene = new Scene().play('5+hp 5*12');
    expect(scene.b.stun).toBe(13);
    expect(scene.play(`5*${40 + 13 * frames.stunRecovery}`).b.stun).toBe(0);
  });
});
