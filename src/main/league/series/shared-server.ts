import type { Identity } from '../../../shared/fighter';
import type { Pair } from '../../../shared/game';
import type { Budget } from '../../match/budget';
import { scoresLatency } from '../../match/pacer';
import type { MatchRequest } from '../../match/running-match';
import { modelOf } from './admission';
import type { SeriesDeps } from './series';
import { findSlots, oneAtATime } from './server-slots';

/** Does for a single fight what a series does for its matches: two fighters on one slot take turns. */
export async function takingTurnsIfQueued(
  { arena, models, testTurn }: Pick<SeriesDeps, 'arena' | 'models' | 'testTurn'>,
  { request, fighters, signal }: { request: MatchRequest; fighters: Pair<Identity>; signal: AbortSignal },
  budget: Budget,
): Promise<Budget> {
  const [first, second] = fighters.map(modelOf);
  if (request.series || !scoresLatency(request) || !first || !second || fighters[0].key === fighters[1].key)
    return budget;
  const lane = models.lane(first);
  // Ollama's one slot is for each model.
  if (lane.id !== models.lane(second).id || (first.provider === 'ollama' && first.model !== second.model))
    return budget;
  const ask = async (): Promise<number | null> =>
    (await testTurn(fighters[0].entry, signal, budget).catch(() => null))?.totalMs ?? null;
  // Beside other matches, measuring would slow them and tell nothing.
  const slots = (lane.guessed && arena.running().length === 1 ? await findSlots(ask, 2) : null) ?? lane.slots;
  return slots === 1 ? oneAtATime(budget) : budget;
}
