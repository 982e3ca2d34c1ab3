import { STAGED_RULES } from '../../src/games/dojo/rules';
import { SUBPIXELS } from '../../src/games/dojo/state';
import { createWorld } from '../../src/games/dojo/world';
import { drawPicture } from '../support/stand-in/picture';
import { trackerCases } from './tracker-cases';

const world = createWorld(STAGED_RULES, { seed: 1, rounds: 1, roundSeconds: 99, superArt: 3 });
world.fighters[0].x = -92 * SUBPIXELS;
world.fighters[1].x = 92 * SUBPIXELS;

trackerCases(() => drawPicture(world), [100, 284]);
