import type { GameModule } from '../module';
import { CHARACTERS } from './characters/characters';

export const sf3: GameModule = {
  title: 'Street Fighter III',
  characters: CHARACTERS,
  engines: ['mame', 'diambra'],
  hasArcadeOpponent: true,
  framesPerPicture: 2,
};
