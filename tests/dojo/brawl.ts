import { Recorder } from '../../src/games/dojo/recording';
import type { Rules } from '../../src/games/dojo/rule-types';
import { RULES } from '../../src/games/dojo/rules';
import type { DojoSetup, World } from '../../src/games/dojo/world';
import { inputsOf } from '../../src/games/standard-moves';
import { bySide, type Pair } from '../../src/shared/game';
import { directionPad, expandInputs } from '../../src/shared/move-inputs';
import { ALL_PAD_BITS, PAD, type Pad } from '../../src/shared/pad';
import { seededRandom } from '../../src/shared/random';
import { MOVES } from '../support/moves';

const FORWARD_DASH = [6, 5, 6, 6, 6, 6];
const DASHES = [FORWARD_DASH, FORWARD_DASH, FORWARD_DASH, [4, 5, 4, 4]];

/** A whole match between two button mashers, who mix named moves, dashes, parries and any pad at all. */
export function brawl(setup: DojoSetup, onStep?: (world: World, pads: Pair<Pad>) => void, rules: Rules = RULES) {
  const random = seededRandom(setup.seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const recorder = new Recorder(rules, setup);
  const { world } = recorder;
  const queues = bySide((): Pad[] => []);

  function nextInputs(facing: 1 | -1) {
    const roll = random();
    if (roll < 0.2) return new Array(1 + below(12)).fill(below(ALL_PAD_BITS + 1));
    if (roll < 0.25) return [...new Array(25).fill(0), ...new Array(8).fill(PAD.down)];
    if (roll < 0.35) return [PAD.down, PAD.down | PAD.lk, PAD.down, 0];
    if (roll < 0.5) return DASHES[below(DASHES.length)]!.map((direction) => directionPad(direction, facing));
    return expandInputs(inputsOf(MOVES[below(MOVES.length)]!, setup.superArt), facing);
  }

  while (world.phase !== 'over') {
    const pads = bySide((side) => {
      if (queues[side].length === 0) queues[side].push(...nextInputs(world.fighters[side].facing));
      return queues[side].shift()!;
    });
    recorder.step(pads);
    onStep?.(world, pads);
  }
  return recorder;
}
