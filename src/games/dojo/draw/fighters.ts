import type { Pair } from '../../../shared/game';
import type { Action, DojoState } from '../state';
import { BEHIND, IN_FRONT, type Performer } from './effects/flourishes';
import { drawFigure } from './figure/figure';
import { positionOf } from './figure/puppet';
import { progress } from './geometry';
import { drawAt, faded, fillOval, type Pen } from './pen';

const SHADOW = '#12081c';
const STRUCK: ReadonlySet<Action> = new Set(['hit-high', 'hit-low', 'launched', 'block-high', 'block-low']);

export function drawShadow(pen: Pen, { fighter, figure: { skeleton } }: Performer): void {
  const [x, y] = positionOf(fighter);
  const { leadLeg, rearLeg, head } = skeleton;
  const reaches = [leadLeg.end[0] + 5, rearLeg.end[0], head(0, 0)[0]];
  const [back, front] = [Math.min(...reaches), Math.max(...reaches)];
  const nearness = 1 - progress(y, 0, 190);
  const middle = x + ((back + front) / 2) * fighter.facing * skeleton.mirror;
  for (const size of [1, 0.72]) {
    const radius = ((front - back) / 2 + 17) * size * nearness;
    fillOval(pen, [middle, 0], radius, 5.5 * size * nearness, faded(SHADOW, 0.3 * nearness));
  }
}

/** `tremble` is how far a fighter who has just been struck is shaken aside. */
export function drawPerformer(pen: Pen, performer: Performer, tremble = 0): void {
  const { fighter, figure } = performer;
  const [x, y] = positionOf(fighter);
  drawAt(pen, [x + (STRUCK.has(fighter.action) ? tremble : 0), y], [fighter.facing, 1], () => {
    BEHIND[fighter.action]?.(pen, performer);
    drawAt(pen, [0, 0], [figure.skeleton.mirror, 1], () => drawFigure(pen, figure));
    IN_FRONT[fighter.action]?.(pen, performer);
  });
}

/** Whoever attacks is in front, so that the blow is seen to land. */
function prominence({ fighter }: Performer): number {
  if (fighter.startup > 0 || fighter.action === 'win') return 2;
  return STRUCK.has(fighter.action) ? 0 : 1;
}

export function drawFighters(pen: Pen, performers: Pair<Performer>, { hitStop }: DojoState, calm: boolean): void {
  const tremble = calm ? 0 : Math.min(1.8, hitStop * 0.3) * (hitStop % 2 ? 1 : -1);
  for (const performer of performers) drawShadow(pen, performer);
  for (const performer of performers.toSorted((a, b) => prominence(a) - prominence(b)))
    drawPerformer(pen, performer, tremble);
}
