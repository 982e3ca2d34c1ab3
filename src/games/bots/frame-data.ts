import type { Move } from '../../shared/moves';
import type { MoveRow } from '../dojo/rule-types';
import { RULES } from '../dojo/rules';
import type { Sight } from './sight';

// What a practised player knows by heart. It is read from the dojo's table, which is close enough to Ken's.

/** The later rows are the ones that a named move's inputs give: standing, and at full strength. */
const ROWS = new Map<Move, MoveRow>(RULES.moves.map((row) => [row.move, row]));

export function rowOf(move: Move | null): MoveRow | undefined {
  return move === null ? undefined : ROWS.get(move);
}

/** The distance between centres, in pixels, within which the move connects. */
export function reachOf(move: Move): number {
  return (rowOf(move)?.box.far ?? 0) + RULES.pixels.hurtHalfWidth;
}

/** Whether the opponent's attack has yet to finish striking. */
export function isDangerous({ foe, foeBusy }: Sight): boolean {
  const row = rowOf(foe.attack);
  return row !== undefined && foeBusy >= row.recovery;
}

/** Whether the move, begun now, strikes the opponent's body or outstretched limb before they can act again. */
export function punishes(move: Move, { foe, foeBusy, distance }: Sight): boolean {
  const row = rowOf(move);
  if (!row) return false;
  const framesToSpare = foeBusy - row.startup - Math.max(1, row.motion.length);
  if (framesToSpare < 0) return false;
  if (distance < reachOf(move)) return true;
  const limb = rowOf(foe.attack);
  if (!limb || limb.tier > 1 || framesToSpare < limb.recovery / 2) return false;
  const level = row.box.bottom < limb.box.top && limb.box.bottom < row.box.top;
  return level && distance < row.box.far + limb.box.far - RULES.pixels.safeTip;
}
