import type { PlayStyle, StyleLabel } from '../../../shared/boards';
import type { MoveKind, MoveSet } from '../../../shared/moves';
import type { Totals } from './totals';

export function ratio(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

export function styleOf(totals: Totals, moveSet: MoveSet): PlayStyle {
  const { moveCounts } = totals;
  const countOf = (...kinds: MoveKind[]): number =>
    moveSet.filter(({ kind }) => kinds.includes(kind)).reduce((sum, { name }) => sum + (moveCounts[name] ?? 0), 0);
  const moves = countOf('approach', 'strike', 'projectile', 'block', 'retreat');

  function label(): StyleLabel {
    if (moves === 0) return 'passive';
    const commonest = Math.max(...Object.values(moveCounts));
    if (commonest / moves >= 0.75) return 'one-trick';
    const projectiles = countOf('projectile');
    // A zoner has to mix in other attacks, or it goes stale.
    if (projectiles / moves >= 0.2 && projectiles > countOf('strike') / 2) return 'zoner';
    const guarding = countOf('block', 'retreat') / moves;
    if (guarding >= 0.5) return 'defensive';
    return guarding < 0.08 && countOf('approach', 'strike') / moves >= 0.6 ? 'aggressive' : 'balanced';
  }

  return {
    label: label(),
    moveCounts,
    moves,
    aggression: ratio(countOf('approach', 'strike'), moves),
    blocking: ratio(countOf('block'), moves),
    repetition: ratio(totals.repeats, moves),
    hitRate: ratio(totals.hits, totals.attacks),
    distance: ratio(totals.distanceSum, totals.distanceSamples),
  };
}
