import { describe } from 'vitest';
import { createDojo } from '../../src/games/dojo/dojo-game';
import { open, sf3Match } from '../sf3/rig';
import { keepsTheContract } from './contract';

describe('dojo', () => keepsTheContract('dojo', (request) => open(createDojo(), request)));
describe('sf3 on DIAMBRA', () => keepsTheContract('sf3', async (request) => (await sf3Match(request)).game));
