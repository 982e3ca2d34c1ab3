import { type Drill, type DrillResult, type DrillScore, SKILLS, type Skill } from '../../../shared/drills';
import type { Move } from '../../../shared/moves';
import { offeredIn } from '../../agents/situation';

const Z_95 = 1.96;

type FixedList = DrillResult['bestFixed'];

/**
 * The list that gets the most drills right. Only its first possible move counts, so it is some power moves, each
 * taken where the meter allows, and then one move for all that is left.
 */
export function bestFixedList(drills: readonly Drill[]): FixedList {
  const moves = new Set<Move>(drills.flatMap(({ situation }) => offeredIn(situation)));
  let best: FixedList = { moves: [], right: 0 };
  for (const move of moves) {
    const rest = bestFixedList(drills.filter(({ situation }) => !offeredIn(situation).includes(move)));
    const right = drills.filter(({ rightMoves }) => rightMoves.includes(move)).length + rest.right;
    if (right > best.right) best = { moves: [move, ...rest.moves], right };
  }
  return best;
}

/** Wilson's interval for the share that is right, on the scale that starts at `zeroShare`. */
function scoreOf(marks: readonly { right: boolean }[], zeroShare: number): DrillScore {
  const asked = marks.length;
  const right = marks.filter((mark) => mark.right).length;
  const centre = (right + Z_95 ** 2 / 2) / (asked + Z_95 ** 2);
  const spread = (Z_95 * Math.sqrt((right * (asked - right)) / asked + Z_95 ** 2 / 4)) / (asked + Z_95 ** 2);
  const scaled = (share: number): number => Math.round((1000 * (share - zeroShare)) / (1 - zeroShare)) / 10 || 0;
  return { score: scaled(right / asked), low: scaled(centre - spread), high: scaled(centre + spread), right, asked };
}

/** Every skill is on the scale of the whole, so the score is their mean. */
export function scoreDrills(
  drills: readonly Drill[],
  marks: readonly { skill: Skill; right: boolean }[],
): DrillScore & Pick<DrillResult, 'skills' | 'bestFixed'> {
  const bestFixed = bestFixedList(drills);
  const zeroShare = bestFixed.right / drills.length;
  const skills = SKILLS.map((name) => ({
    name,
    ...scoreOf(
      marks.filter(({ skill }) => skill === name),
      zeroShare,
    ),
  }));
  return { ...scoreOf(marks, zeroShare), skills, bestFixed };
}
