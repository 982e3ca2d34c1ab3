import type { GameModule } from '../module';
import { KEN } from './characters/ken';

export const sf3: GameModule = {
  title: 'Street Fighter III',
  characters: [KEN],
  engines: ['diambra'],
  framesPerPicture: 2,
};
