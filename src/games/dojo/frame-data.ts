import type { Input } from '../../shared/move-inputs';
import type { FrameData, Move } from '../../shared/moves';
import { RULES } from './rules';
import { SUBPIXELS } from './state';

/** Undefined for a move that is no attack. */
export function frameDataOf(move: Move, inputs: readonly Input[]): FrameData | undefined {
  // The later rows are the ones that a named move's inputs give: standing, and at full strength.
  const row = RULES.moves.findLast((each) => each.move === move);
  if (!row) return undefined;
  const press = inputs.findIndex(({ buttons }) => buttons.length > 0);
  const startup = inputs.slice(0, press).reduce((sum, { frames }) => sum + frames, row.startup + 1);
  const inAir = row.stance === 'air';
  const speed = (inAir ? RULES.speeds.jumpAcross : row.fireballSpeed || row.advance) / SUBPIXELS;
  const leap = inAir ? Math.round((startup - RULES.frames.jumpStart) * speed) : 0;
  return {
    startup,
    active: row.active,
    recovery: inAir ? RULES.frames.land : row.recovery,
    reach: row.box.far + RULES.pixels.hurtHalfWidth + leap,
    speed,
    damage: row.damage * row.strikes,
    guard: row.guard,
    invulnerable: row.invulnerable > 0,
    dodgesFireballs: row.dodgesFireballs,
    knocksDown: row.launch > 0,
    cancels: row.cancels && row.fireballSpeed === 0,
  };
}
