import type { Action, DojoFighter } from '../../state';
import type { Pose } from '../figure/pose';
import { MOVEMENT } from './movement';
import { NORMALS } from './normals';
import { REACTIONS } from './reactions';
import { SPECIALS } from './specials';
import type { Animation } from './timeline';

const ANIMATIONS: Readonly<Record<Action, Animation>> = { ...MOVEMENT, ...NORMALS, ...SPECIALS, ...REACTIONS };

const BLEND_FRAMES = 6;

export function animate(fighter: DojoFighter, time: number): Pose {
  return ANIMATIONS[fighter.action](fighter, time);
}

/** How long the previous pose lingers. A reaction must show at once, since hit-stop holds its first frame. */
export function blendFrames({ action, startup, active }: DojoFighter): number {
  if (action in REACTIONS && action !== 'dizzy') return 0;
  return active > 0 ? Math.min(BLEND_FRAMES, Math.floor(startup / 2)) : BLEND_FRAMES;
}
