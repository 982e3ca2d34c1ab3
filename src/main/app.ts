import { createGameProviders } from '../games/providers';
import { describeError } from '../shared/errors';
import { testTurn } from './agents/test-turn';
import type { Context } from './context';
import { createBoards } from './league/boards/boards';
import { createDrills } from './league/drills/drills';
import { takingTurnsIfQueued } from './league/series/shared-server';
import { matchBudget } from './league/spending/match-budget';
import { createTournaments } from './league/tournaments/tournaments';
import { createArena } from './match/arena';
import type { Budget } from './match/budget';
import { createCatalogue } from './models/catalogue';
import type { Fork } from './models/local/fork';
import { createLocalModels } from './models/local/local-models';
import { createModels } from './models/models';
import { createOrigins } from './models/origin';
import { createRoster } from './models/roster';
import { createPictureEncoder } from './pictures/pictures';
import { createPrograms } from './programs/programs';
import { createReplays } from './replays/replays';
import { createDrillStore } from './store/drill-store';
import { openStore } from './store/store';
import { createTournamentStore } from './store/tournament-store';
import type { OnUpgrade } from './store/upgrade';
import { createPromptStore } from './studio/prompt-library';
import { createStudio } from './studio/studio';

export type App = ReturnType<typeof createApp>;

/** The only wiring. Each part is handed the context and the parts above it, and is closed before them. */
export function createApp(
  context: Context & { fork?: Fork; onlyReads?: boolean; commandsAreTyped?: boolean; onUpgrade?: OnUpgrade },
) {
  const store = openStore(context);
  const stored = { ...context, store };
  const local = createLocalModels(stored);
  const models = createModels({ ...stored, local });
  const pictures = createPictureEncoder(stored);
  const games = createGameProviders(stored);
  const playable = { ...stored, local, models, programs: createPrograms({ ...context, models }), pictures, games };
  const arena = createArena({
    ...playable,
    originOf: createOrigins(context),
    budgetFor: async (request, fighters, signal): Promise<Budget> =>
      takingTurnsIfQueued(series, { request, fighters, signal }, await matchBudget(playable, request, fighters)),
  });
  const boards = createBoards(playable);
  const asking = { ...playable, arena };
  const series = { ...asking, testTurn: testTurn.bind(null, asking) };
  const tournaments = createTournaments({ ...series, boards, tournamentStore: createTournamentStore(store) });
  const replays = createReplays({ ...stored, boards, tournaments });
  const promptStore = createPromptStore(store);
  const catalogue = createCatalogue({ ...playable, boards });
  const roster = createRoster({ ...stored, arena });
  const drills = createDrills({ ...asking, drillStore: createDrillStore(store) });
  const studio = createStudio({ ...series, drills, replays });
  const core = { ...series, boards, tournaments, replays, promptStore, catalogue, roster, drills, studio };

  const closingOrder: Closable[] = [
    studio,
    replays,
    tournaments,
    arena,
    ...Object.values(games),
    pictures,
    models,
    local,
    store,
  ];
  let closing: Promise<void> | undefined;
  return { ...core, close: (): Promise<void> => (closing ??= closeEach(closingOrder, context.log)) };
}

interface Closable {
  close?(): unknown;
}

/** One failed clean-up does not skip the others. */
async function closeEach(parts: readonly Closable[], log: Context['log']): Promise<void> {
  for (const part of parts) {
    try {
      await part.close?.();
    } catch (error) {
      log(`Could not close cleanly: ${describeError(error)}`);
    }
  }
}
