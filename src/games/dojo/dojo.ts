import type { GameModule } from '../module';
import { STANDARD_MOVES, STANDARD_ROLES } from '../standard-moves';
import { APPEARANCES } from './draw/appearances';
import { dojoFacts } from './facts';

export const dojo: GameModule = {
  title: 'Dojo',
  characters: [{ id: 'student', name: 'Student', moves: STANDARD_MOVES, roles: STANDARD_ROLES, superArts: [] }],
  engines: [],
  framesPerPicture: 1,
  appearances: APPEARANCES,
  facts: dojoFacts,
};
