import { FRAMES_PER_SECOND, FULL_HEALTH, type Side } from '../../../../shared/game';
import type { DojoFighter, DojoState } from '../../state';
import { CENTRE } from '../camera';
import { easeInOut, mix, progress } from '../geometry';
import { DANGER, ENERGIES, WHITE } from '../palette';
import { downward, faded, fillPolygon, type Pen } from '../pen';
import { HEALTH, LOW_HEALTH, METER, onSide, outward, STUN, slab, TRIM } from './layout';
import { letter, shortened } from './lettering';

const LOW_TIME = 10;
/** Lost health stays on the bar for a moment after the last blow, and then drains. */
const TRAIL_FRAMES = [34, 58] as const;

function trailingHealth({ health, healthBeforeCombo, lastHurtFrame }: DojoFighter, now: number): number {
  return mix(healthBeforeCombo, health, easeInOut(progress(now - lastHurtFrame, ...TRAIL_FRAMES)));
}

function drawHealth(pen: Pen, state: DojoState, side: Side, pulse: number): void {
  const fighter = state.fighters[side];
  const { pale, main, deep } = ENERGIES[side];
  const [left, top, width, height] = HEALTH;
  const share = fighter.health / FULL_HEALTH;
  const struck = state.frame - fighter.lastHurtFrame < 4;
  fillPolygon(pen, slab(HEALTH, share, trailingHealth(fighter, state.frame) / FULL_HEALTH), struck ? WHITE : '#e0204e');
  fillPolygon(pen, slab(HEALTH, 0, share), downward(pen, top, top + height, [main, main, deep]));
  fillPolygon(pen, slab([left + 1, top + 0.8, width, 2], 0, share), faded(pale, 0.75));
  if (fighter.health <= LOW_HEALTH) fillPolygon(pen, slab(HEALTH, 0, share), faded(WHITE, pulse * 0.55));

  fillPolygon(pen, slab(STUN, 0, fighter.stun / state.maxStun), fighter.stun > state.maxStun * 0.7 ? DANGER : TRIM);
}

function drawMeter(pen: Pen, { fighters, stockSize, maxStocks }: DojoState, side: Side, pulse: number): void {
  const { meter } = fighters[side];
  const { main, deep } = ENERGIES[side];
  for (let stock = 0; stock < maxStocks; stock++) {
    const [start, filled] = [1 - stock / maxStocks, progress(meter / stockSize, stock, stock + 1)];
    const part = slab(METER, start - filled / maxStocks, start);
    fillPolygon(pen, part, filled === 1 ? main : deep);
    if (filled === 1) fillPolygon(pen, part, faded(WHITE, 0.15 + pulse * 0.45));
    if (stock > 0) fillPolygon(pen, slab(METER, start - 0.008, start + 0.008), TRIM);
  }
}

export function drawGauges(pen: Pen, state: DojoState, side: Side, name: string, calm: boolean): void {
  const pulse = calm ? 0.3 : 0.5 + 0.5 * Math.sin(state.frame / 7);
  onSide(pen, side, () => {
    drawHealth(pen, state, side, pulse);
    drawMeter(pen, state, side, pulse);
  });
  const style = { size: 7.5, paint: WHITE, align: side === 0 ? 'left' : 'right', maxWidth: 100 } as const;
  letter(pen, shortened(name), [CENTRE + outward(side) * 154, 28.5], style);
}

export function drawTimer(pen: Pen, { timerFrames }: DojoState): void {
  const seconds = Math.ceil(timerFrames / FRAMES_PER_SECOND);
  letter(pen, String(seconds), [CENTRE - 0.7, 21], {
    size: 17,
    paint: seconds <= LOW_TIME ? DANGER : WHITE,
    maxWidth: 23,
  });
}
