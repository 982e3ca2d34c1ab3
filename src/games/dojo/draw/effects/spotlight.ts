import { SCREEN, type Side } from '../../../../shared/game';
import type { DojoState } from '../../state';
import { positionOf } from '../figure/puppet';
import { easeInOut, easeOut, type Point, polar, progress, TURN } from '../geometry';
import { DANGER, ENERGIES } from '../palette';
import { faded, fillBox, fillPolygon, glow, type Pen } from '../pen';

/** A super art or a knockout: the stage goes dark, and the picture closes in on one fighter. */
export interface Spotlight {
  kind: 'super' | 'ko';
  side: Side;
  /** On the stage, with y up. */
  focus: Point;
  age: number;
  /** Rises to 1 and falls back. */
  strength: number;
}

const KNOCKOUT_FRAMES = 68;
const FLASH_FRAMES = 7;
const RAYS = 14;
const CHEST = 58;

export function spotlightOf({
  phase,
  phaseFrame,
  roundEnd,
  superFreeze,
  impacts,
  fighters,
  frame,
}: DojoState): Spotlight | null {
  const on = (kind: Spotlight['kind'], side: Side, age: number, leaving: number): Spotlight => {
    const [x, y] = positionOf(fighters[side]);
    return { kind, side, focus: [x, y + CHEST], age, strength: easeOut(progress(age, -1, 9)) * easeInOut(leaving) };
  };
  if (phase === 'outro' && roundEnd !== 'time' && phaseFrame < KNOCKOUT_FRAMES) {
    return on('ko', fighters[0].health === 0 ? 0 : 1, phaseFrame, progress(phaseFrame, KNOCKOUT_FRAMES, 46));
  }
  const start = superFreeze > 0 ? impacts.findLast(({ kind }) => kind === 'super') : undefined;
  return start ? on('super', start.side, frame - start.frame, progress(superFreeze, 0, 9)) : null;
}

/** `centre` is where the focus is on the screen. */
export function drawSpotlight(pen: Pen, { kind, side, age, strength }: Spotlight, centre: Point, calm: boolean): void {
  const colour = kind === 'ko' ? DANGER : ENERGIES[side].main;
  const flash = calm ? 0 : 1 - progress(age, 0, FLASH_FRAMES);
  const screen = [0, 0, SCREEN.width, SCREEN.height + 1] as const;
  fillBox(pen, screen, faded(kind === 'ko' ? '#24061a' : '#0b0620', 0.8 * strength));
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (ray * TURN) / RAYS + Math.sin(ray * 5) * 0.14 + (calm ? 0 : age * 0.008);
    const edge = (turn: number): Point => {
      const [x, y] = polar(angle + turn * (0.02 + (ray % 3) * 0.016), SCREEN.width);
      return [centre[0] + x, centre[1] + y];
    };
    fillPolygon(pen, [centre, edge(-1), edge(1)], faded(colour, 0.26 * strength));
  }
  glow(pen, centre, 72, colour, 0.75 * strength);
  if (flash > 0) fillBox(pen, screen, faded(kind === 'ko' ? DANGER : ENERGIES[side].pale, 0.75 * flash));
}
