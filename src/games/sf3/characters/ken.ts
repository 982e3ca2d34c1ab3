import type { Character } from '../../../shared/moves';
import { STANDARD_MOVES, STANDARD_ROLES } from '../../standard-moves';

export const KEN: Character = {
  id: 'ken',
  name: 'Ken',
  moves: STANDARD_MOVES,
  roles: STANDARD_ROLES,
  superArts: ['Shoryu Reppa', 'Shinryuken', 'Shippu Jinraikyaku'],
};
