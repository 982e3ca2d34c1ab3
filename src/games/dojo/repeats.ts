import type { MoveRow } from './rule-types';
import { addImpact, costOf, type Fighter, type World } from './world';

/** From here on the fighter is warned. Less is reached by chance, and soon wears off. */
const WARNED_STALENESS = 50;

/** An attack that costs meter is left out, or its coming and going would disguise a loop. */
export function noteAttack(world: World, fighter: Fighter, row: MoveRow): void {
  const { repeats } = world.rules;
  if (!repeats || costOf(world, row) > 0) return;
  const attacks = [...fighter.attacks, row.move].slice(-repeats.memory);
  const run = attacks.slice(-repeats.run);
  const starts = attacks.slice(0, -repeats.run);
  const repeated = starts.some((_move, start) => run.every((each, place) => attacks[start + place] === each));
  fighter.attacks = attacks;
  fighter.staleness = Math.max(0, Math.min(100, fighter.staleness + (repeated ? repeats.rise : -repeats.fall)));
  if (repeated && fighter.staleness >= WARNED_STALENESS) addImpact(world, 'stale', fighter);
}

/** The percent of their damage that the fighter's attacks do. */
export function forceOf({ rules: { repeats } }: World, { staleness }: Fighter): number {
  return Math.max(0, 100 - Math.floor(((repeats?.weaker ?? 0) * staleness) / 100));
}

/** The percent of a hit's damage that the fighter takes. */
export function exposureOf({ rules: { repeats } }: World, { staleness }: Fighter): number {
  return 100 + Math.floor(((repeats?.exposed ?? 0) * staleness) / 100);
}
