import { otherSide } from '../../../../shared/game';
import { type Random, seededRandom } from '../../../../shared/random';
import type { Impact, ImpactKind } from '../../state';
import { positionOf } from '../figure/puppet';
import { easeOut, type Point, polar, TURN, times } from '../geometry';
import { ENERGIES, type Energy, WHITE } from '../palette';
import { drawAt, faded, fillOval, glow, type Pen, strokeLine, strokeOval } from '../pen';
import { star } from './strokes';

/** An effect's origin is the point of impact, and the force travels towards positive x. */
interface Moment {
  impact: Impact;
  /** From 0 to 1. */
  life: number;
  /** Gives the same numbers on each of the effect's frames. */
  random: Random;
}

interface Effect {
  frames: number;
  draw(pen: Pen, moment: Moment): void;
}

const STEEL: Energy = { pale: '#f0ecff', main: '#b9b0e8', deep: '#7468b8' };
const JADE: Energy = { pale: '#dcffe9', main: '#6dffb4', deep: '#16b889' };
const DUST = '#d9b3c0';

function sparks(
  pen: Pen,
  { life, random }: Moment,
  count: number,
  reach: number,
  heading: number,
  energy: Energy,
): void {
  for (let spark = 0; spark < count; spark++) {
    const [angle, distance] = [heading + (random() - 0.5) * 3.4, reach * (0.5 + random())];
    const at = (share: number): Point => {
      const [x, y] = polar(angle, distance * easeOut(Math.max(0, share)));
      return [x, y - share * share * 10];
    };
    strokeLine(pen, [at(life - 0.1), at(life + 0.06)], 1.7 * (1 - life) + 0.1, spark % 2 ? energy.pale : energy.main);
  }
}

function burst(pen: Pen, { life, random }: Moment, size: number, energy: Energy): void {
  const rays = times(10, (ray) => size * (ray % 2 ? 0.45 + random() * 0.3 : 0.8 + random() * 0.55));
  const angle = random() * TURN;
  const flash = life * 2.2;
  if (flash >= 1) return;
  const growth = 0.7 + easeOut(flash) * 0.5;
  glow(pen, [0, 0], size * 1.7, energy.main, 0.7 * (1 - flash));
  for (const [scale, colour] of [
    [1, energy.deep],
    [0.8, energy.pale],
    [0.55, WHITE],
  ] as const) {
    star(
      pen,
      [0, 0],
      rays.map((ray) => ray * scale * growth),
      size * scale * 0.44 * (1 - flash * flash),
      angle,
      colour,
    );
  }
}

function shockwave(pen: Pen, life: number, radius: number, squash: number, colour: string): void {
  const spread = radius * (0.3 + 0.7 * easeOut(life));
  strokeOval(pen, [0, 0], spread * squash, spread, 2.6 * (1 - life) ** 2 + 0.05, faded(colour, 1 - life));
}

function dust(puffs: number, reach: number, ways: readonly number[]): Effect {
  return {
    frames: 24,
    draw(pen, { life, random }) {
      for (let puff = 0; puff < puffs; puff++) {
        const way = ways[puff % ways.length] ?? 1;
        const x = way * (8 + reach * (0.25 + random() * 0.75) * easeOut(life));
        const size = (2 + random() * reach * 0.1) * (0.7 + life);
        fillOval(pen, [x, size * 0.4 + life * random() * 7], size * 1.35, size, faded(DUST, 0.42 * (1 - life)));
      }
    },
  };
}

function flare(frames: number, size: number, colours: (impact: Impact) => Energy): Effect {
  return {
    frames,
    draw(pen, moment) {
      const energy = colours(moment.impact);
      shockwave(pen, moment.life, size * 1.7, 1, energy.pale);
      burst(pen, moment, size, energy);
      sparks(pen, moment, 8, size * 1.8, Math.PI / 2, energy);
    },
  };
}

const attackerEnergy = ({ side }: Impact): Energy => ENERGIES[otherSide(side)];

const EFFECTS: Partial<Record<ImpactKind, Effect>> = {
  hit: {
    frames: 20,
    draw(pen, moment) {
      const { strength } = moment.impact;
      const energy = attackerEnergy(moment.impact);
      if (strength > 1) shockwave(pen, moment.life, 16 + strength * 7, 0.55, energy.pale);
      burst(pen, moment, 10 + strength * 4.5, energy);
      sparks(pen, moment, 4 + strength * 3, 22 + strength * 9, 0.3, energy);
    },
  },
  block: {
    frames: 15,
    draw(pen, moment) {
      const { life } = moment;
      shockwave(pen, life, 24, 0.35, STEEL.pale);
      if (life < 0.45) star(pen, [0, 0], [8, 19, 8, 19], 4 * (1 - life * 2), 0, STEEL.pale);
      sparks(pen, moment, 6, 24, Math.PI, STEEL);
    },
  },
  parry: flare(24, 20, () => JADE),
  clash: flare(24, 26, ({ side }) => ENERGIES[side]),
  grab: flare(12, 10, () => STEEL),
  'throw-escape': flare(20, 19, () => STEEL),
  ko: flare(44, 30, attackerEnergy),
  fall: dust(12, 58, [1, -1]),
  land: dust(6, 26, [1, -1]),
  jump: dust(4, 20, [1, -1]),
  dash: dust(5, 34, [-1]),
};

export function drawImpact(pen: Pen, impact: Impact, now: number): void {
  const effect = EFFECTS[impact.kind];
  const age = now - impact.frame;
  if (!effect || age < 0 || age >= effect.frames) return;
  const moment = { impact, life: age / effect.frames, random: seededRandom(impact.frame * 2 + impact.side) };
  drawAt(pen, positionOf(impact), [impact.direction, 1], () => effect.draw(pen, moment));
}
