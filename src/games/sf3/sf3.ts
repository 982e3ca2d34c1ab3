import type { EngineFacts, GameModule } from '../module';
import { CHARACTERS } from './characters/characters';

export const MAME: EngineFacts = { id: 'mame', title: 'MAME', rulesVersion: 'sfiii3-mame-1', fullCast: true };
export const DIAMBRA: EngineFacts = { id: 'diambra', title: 'DIAMBRA', rulesVersion: 'sfiii3n-ken', fullCast: false };

export const sf3: GameModule = {
  title: 'Street Fighter III',
  characters: CHARACTERS,
  engines: [MAME, DIAMBRA],
  framesPerPicture: 2,
};
