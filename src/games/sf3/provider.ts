import type { Context } from '../../main/context';
import type { Engine, GameProvider } from '../../main/match/game';
import { STANDARD_BOTS } from '../bots/bot';
import { type Deadlines, isSetUp } from './diambra/config';
import { createDiambra, type Diambra } from './diambra/diambra';
import { createMame, type Mame } from './mame/mame';
import { VideoLibrary } from './video/library';

export interface Sf3 extends GameProvider {
  readonly engines: { mame: Mame; diambra: Diambra };
  close(): Promise<void>;
}

export default function createSf3(
  context: Pick<Context, 'home' | 'env' | 'settings' | 'log'>,
  deadlines?: Deadlines,
): Sf3 {
  const videos = new VideoLibrary(context);
  const diambra = createDiambra(context, videos, deadlines);
  const engines = { mame: createMame(context, videos), diambra };
  const preferred = (): Engine => engines[context.settings().sf3Engine ?? (isSetUp(context) ? 'diambra' : 'mame')];
  return {
    engines,
    bots: STANDARD_BOTS,
    get id() {
      return preferred().id;
    },
    get rulesVersion() {
      return preferred().rulesVersion;
    },
    capacity: () => preferred().capacity(),
    open: (request) => preferred().open(request),
    checks: async (thorough) => (await preferred().checks?.(thorough)) ?? [],
    async close() {
      await Promise.all(Object.values(engines).map((engine) => engine.close?.()));
    },
  };
}
