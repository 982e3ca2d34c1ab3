import { BOTS, type Entry } from '../../shared/fighter';
import type { Pair } from '../../shared/game';
import { loadRoster, loadSources } from './catalogue-store';

const FIGHTING_BOTS = BOTS.filter((bot) => bot !== 'idle').map((bot) => ({ spec: `bot:${bot}` }));

/** Two from the roster. Where that is short: models that are downloaded or have fought here, and then bots. */
export async function randomPair(): Promise<Pair<Entry>> {
  const roster = (await loadRoster()).map(({ entry }) => entry);
  const models = roster.length < 2 ? await triedModels() : [];
  const [first, second] = [roster, models, FIGHTING_BOTS].flatMap(shuffled) as [Entry, Entry];
  return Math.random() < 0.5 ? [first, second] : [second, first];
}

async function triedModels(): Promise<Entry[]> {
  return (await loadSources()).flatMap(({ id, models }) =>
    models.filter(({ reactionMs }) => id === 'local' || reactionMs !== null).map(({ spec }) => ({ spec })),
  );
}

function shuffled(entries: readonly Entry[]): Entry[] {
  const ranked = entries.map((entry) => ({ entry, rank: Math.random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}
