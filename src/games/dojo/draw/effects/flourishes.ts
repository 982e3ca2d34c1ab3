import type { Action, DojoFighter } from '../../state';
import { strikeCount } from '../animation/specials';
import { beatOf, shareOf } from '../animation/timeline';
import type { Figure } from '../figure/figure';
import { mixPoints, type Point, polar, progress, TURN } from '../geometry';
import { type Energy, GOLD, INK, WHITE } from '../palette';
import { drawAt, faded, fillOval, glow, type Pen, strokeOval, strokePath } from '../pen';
import { bezier, flame, star, swoosh } from './strokes';

/** One fighter at one moment. Flourishes are drawn in the fighter's own coordinates. */
export interface Performer {
  fighter: DojoFighter;
  figure: Figure;
  energy: Energy;
  time: number;
}

type Flourish = (pen: Pen, performer: Performer) => void;

/** 1 while an attack is live, and falling to 0 early in its recovery. */
function heatOf(fighter: DojoFighter, coolsBy = 2.3): number {
  const beat = beatOf(fighter);
  return beat < 1 ? 0 : 1 - progress(beat, fighter.active > 1 ? 1.7 : 2, coolsBy);
}

function both(...flourishes: Flourish[]): Flourish {
  return (pen, performer) => {
    for (const flourish of flourishes) flourish(pen, performer);
  };
}

/** The path that a blow has just travelled. */
function arc(from: Point, control: Point, to: Point, halfWidth: number): Flourish {
  const curve = bezier(from, control, to);
  return (pen, { fighter, energy }) => {
    const heat = heatOf(fighter);
    if (heat === 0) return;
    swoosh(pen, curve, halfWidth * heat, energy.main, (1 - heat) * 0.7);
    swoosh(pen, curve, halfWidth * heat * 0.45, WHITE, 0.15 + (1 - heat) * 0.7);
  };
}

/** Speed lines on both sides of a straight blow. */
function thrust([x, y]: Point, length: number, weight: number): Flourish {
  const edge = (side: number): Flourish =>
    arc([x - length, y + side * 10], [x - 6, y + side * 12], [x + 4, y + side * 2], weight);
  return both(edge(1), edge(-1));
}

/** Copies of the body left behind it. */
const ghosts: Flourish = (pen, { fighter, figure: { skeleton }, energy }) => {
  const heat = fighter.active > 0 ? heatOf(fighter, 2.15) : 1 - shareOf(fighter);
  if (heat === 0) return;
  const { leadArm, rearArm, leadLeg, rearLeg, trunk, head } = skeleton;
  const limbs = [leadArm, rearArm, leadLeg, rearLeg].map(({ root, joint, end }) => [root, joint, end]);
  const body = [trunk(-5, 0), trunk(-6, 26), head(-2, 3), head(2, 3), trunk(6, 26), trunk(5, 0)];
  const lag: Point = [fighter.action === 'dash-back' ? 12 : -12, -Math.max(0, fighter.vy) / 16];
  pen.globalCompositeOperation = 'lighter';
  for (const copy of [2, 1]) {
    pen.beginPath();
    for (const points of [...limbs, body]) {
      for (const [index, [x, y]] of points.entries())
        pen[index ? 'lineTo' : 'moveTo'](x + lag[0] * copy, y + lag[1] * copy);
    }
    strokePath(pen, 11, faded(energy.main, (heat * 0.42) / copy));
  }
  pen.globalCompositeOperation = 'source-over';
};

/** A ball of energy gathers in the hands, and leaves a ring as it goes. */
function conjure(size: number): Flourish {
  return (pen, { fighter, figure: { skeleton }, energy, time }) => {
    const beat = beatOf(fighter);
    if (beat < 1) {
      const hands = mixPoints(skeleton.rearArm.end, skeleton.leadArm.end, beat < 0.8 ? 0.4 : 0);
      const radius = size * (0.3 + beat * 0.6);
      glow(pen, hands, radius * 3.4, energy.main, 0.8);
      star(
        pen,
        hands,
        [2.4, 1.5, 2, 1.4, 2.6, 1.6].map((ray) => ray * radius),
        radius * 0.8,
        time * 0.3,
        energy.main,
      );
      fillOval(pen, hands, radius, radius, energy.pale);
      fillOval(pen, hands, radius * 0.65, radius * 0.65, WHITE);
    } else if (beat < 2.3) {
      const spread = progress(beat, 1.9, 2.3);
      strokeOval(
        pen,
        [62 - spread * 8, 60],
        4 + spread * 4,
        size * (2 + spread * 1.6),
        2.4 * (1 - spread) + 0.2,
        energy.pale,
      );
    }
  };
}

function burningFist(radius: number, length: number): Flourish {
  return (pen, { fighter, figure: { skeleton }, energy, time }) => {
    const heat = heatOf(fighter, 2.22);
    if (heat === 0) return;
    const [x, y] = skeleton.rearArm.end;
    drawAt(pen, [x * skeleton.mirror + 1, y + 4], [1, 1], () => {
      glow(pen, [0, -8], radius * 3, energy.main, 0.5 * heat);
      pen.rotate(Math.PI / 2 + 0.08);
      flame(pen, energy, radius * (0.4 + heat * 0.6), length * heat, time);
    });
  };
}

/** Rings of wind, of which `half` is the near or the far side. */
function whirl(half: 'near' | 'far', rings: readonly (readonly [height: number, radius: number])[]): Flourish {
  return (pen, { fighter, energy, time }) => {
    const heat = heatOf(fighter, 2.2);
    if (heat === 0) return;
    for (const [index, [height, radius]] of rings.entries()) {
      const start = (half === 'near' ? Math.PI : 0) + Math.sin(time * 0.6 + index * 2) * 0.4;
      const curve = (share: number): Point => {
        const [x, depth] = polar(start + share * Math.PI * 1.1, radius);
        return [x, height + depth * 0.2 + x * 0.06];
      };
      swoosh(pen, curve, 3.2 * heat, energy.main);
      swoosh(pen, curve, 1.4 * heat, half === 'near' ? WHITE : energy.pale, 0.2);
    }
  };
}

const HURRICANE_RINGS = [
  [60, 66],
  [42, 44],
  [24, 26],
] as const;
const SPIRAL_RINGS = [
  [104, 52],
  [76, 44],
  [48, 35],
  [22, 26],
  [0, 16],
] as const;

const HIGH_ARC = arc([34, 4], [104, 40], [62, 108], 8);
const SIDE_THRUST = thrust([84, 56], 60, 4);
const kickFlurry: Flourish = (pen, performer) => {
  const count = strikeCount(performer.fighter);
  if (count % 1 < 0.55) (count % 2 < 1 ? HIGH_ARC : SIDE_THRUST)(pen, performer);
};

/** A guard is faint while it is only held, and flares when it is struck. */
function shield(bottom: number, top: number): Flourish {
  const curve = bezier([24, bottom], [52, (bottom + top) / 2], [22, top]);
  return (pen, { fighter, energy }) => {
    const force = fighter.recovery > 0 ? 1 - shareOf(fighter) : 0;
    swoosh(pen, curve, 2.4 + force * 3, energy.main);
    swoosh(pen, curve, 0.8 + force * 1.4, energy.pale);
  };
}

const parryGlint: Flourish = (pen, { figure: { skeleton }, energy }) => {
  const [x, y] = skeleton.leadArm.end;
  glow(pen, [x + 5, y + 3], 22, energy.pale, 0.7);
  star(pen, [x + 8, y + 4], [10, 20, 10, 20], 2, 0, WHITE);
};

const seeingStars: Flourish = (pen, { figure: { skeleton }, time }) => {
  const [x, y] = skeleton.head(0, 0);
  strokeOval(pen, [x, y + 17], 17, 4, 0.6, faded(GOLD, 0.5));
  for (let index = 0; index < 3; index++) {
    const [across, depth] = polar(time / 9 + (index * TURN) / 3, 1);
    const centre: Point = [x + across * 17, y + 17 + depth * 4];
    for (const [size, colour] of [
      [5.6 - depth, INK],
      [4.2 - depth, GOLD],
    ] as const) {
      star(pen, centre, Array(5).fill(size), size * 0.5, time / 7, colour);
    }
  }
};

export const BEHIND: Partial<Record<Action, Flourish>> = {
  'light-punch': thrust([62, 76], 26, 1.4),
  'medium-punch': thrust([76, 75], 46, 2.4),
  'heavy-punch': both(arc([-24, 88], [44, 122], [90, 66], 7), thrust([86, 69], 44, 2)),
  'light-kick': arc([22, 6], [62, 6], [70, 38], 3.4),
  'medium-kick': thrust([84, 56], 54, 2.8),
  'heavy-kick': arc([6, 2], [104, 10], [90, 92], 8),
  'crouch-punch': thrust([66, 48], 26, 1.4),
  'crouch-light-kick': thrust([74, 10], 28, 1.4),
  'crouch-medium-kick': thrust([84, 12], 54, 2.6),
  'jump-punch': arc([6, 104], [74, 90], [58, 28], 6),
  'jump-kick': both(arc([8, 62], [50, 44], [68, 14], 3.4), arc([-6, 22], [34, 2], [64, 8], 3.4)),
  throw: both(arc([22, 100], [72, 108], [72, 72], 3), arc([24, 28], [72, 22], [72, 58], 3)),
  throwing: arc([-6, 96], [62, 128], [74, 48], 6),
  'mega-fireball': ghosts,
  uppercut: burningFist(11, 62),
  'super-uppercut': both(ghosts, burningFist(17, 104)),
  hurricane: whirl('far', HURRICANE_RINGS),
  'uppercut-rush': both(ghosts, arc([4, 2], [88, 24], [40, 124], 9), burningFist(13, 56)),
  'uppercut-spiral': both(whirl('far', SPIRAL_RINGS), burningFist(19, 130)),
  'kick-rush': both(ghosts, kickFlurry),
  'dash-forward': ghosts,
  'dash-back': ghosts,
};

export const IN_FRONT: Partial<Record<Action, Flourish>> = {
  sweep: arc([-40, 6], [50, -18], [96, 12], 5.5),
  fireball: conjure(8),
  'mega-fireball': conjure(12),
  hurricane: whirl('near', HURRICANE_RINGS),
  'uppercut-spiral': whirl('near', SPIRAL_RINGS),
  'block-high': shield(44, 104),
  'block-low': shield(2, 68),
  'parry-high': parryGlint,
  'parry-low': parryGlint,
  dizzy: seeingStars,
};
