import type { FighterState, FireballState, Pair } from '../../../shared/game';
import type { Facing } from '../../../shared/pad';
import { screenX, type Unknown } from './body';
import type { Memory } from './memory';

/** Further than any projectile flies in a frame. */
const LONGEST_STEP = 24;

/** Tells which way each projectile flies from where it was a frame ago. A new one goes the way its owner faces. */
export class Projectiles {
  /** In the stage's coordinates, which the camera does not shift. */
  private before: FireballState[] = [];

  follow(memory: Memory, fighters: Pair<FighterState>, unknown: Unknown): FireballState[] {
    this.before = memory.projectiles.flatMap(({ owner, x }) => {
      if (owner !== 0 && owner !== 1) return [];
      const was = this.before.find((other) => other.owner === owner && Math.abs(other.x - x) <= LONGEST_STEP);
      const direction = was ? ((Math.sign(x - was.x) || was.direction) as Facing) : fighters[owner].facing;
      return [{ owner, x, direction }];
    });
    return this.before.map((projectile) => ({ ...projectile, x: screenX(projectile.x, memory, unknown) }));
  }
}
