import { create } from 'zustand';
import type { Entry } from '../../shared/fighter';
import type { ModelSource, RosterFighter } from '../../shared/models';
import { invoke } from '../bridge';

interface Catalogue {
  /** Null until it is first needed. */
  sources: ModelSource[] | null;
  /** The sources that are being listed, each with its latest request. */
  asking: Readonly<Record<string, symbol>>;
  roster: RosterFighter[];
}

export const useCatalogue = create<Catalogue>(() => ({ sources: null, asking: {}, roster: [] }));

/** Shows what is known at once, then asks every source that is set up. */
export async function loadCatalogue(again = false): Promise<void> {
  const [sources] = await Promise.all([loadSources(), loadRoster()]);
  const askable = sources.filter(({ state }) => state !== 'no-key' && (again || state !== 'listed'));
  await Promise.all(askable.map(({ id }) => listSource(id, again)));
}

/** A source that has to be asked keeps its last answer meanwhile, so that lists do not jump. */
export async function loadSources(): Promise<ModelSource[]> {
  const known = await invoke('models.sources');
  useCatalogue.setState(({ sources }) => ({
    sources: known.map(
      (source) => (source.state === 'unlisted' && sources?.find(({ id }) => id === source.id)) || source,
    ),
  }));
  return known;
}

export async function listSource(id: string, again = true): Promise<void> {
  const request = Symbol(id);
  const isLatest = (): boolean => useCatalogue.getState().asking[id] === request;
  useCatalogue.setState(({ asking }) => ({ asking: { ...asking, [id]: request } }));
  try {
    const listed = await invoke('models.list', { id, again });
    if (!isLatest()) return;
    useCatalogue.setState(({ sources }) => ({
      sources: sources?.map((source) => (source.id === id ? listed : source)),
    }));
  } finally {
    const { [id]: _, ...others } = useCatalogue.getState().asking;
    if (isLatest()) useCatalogue.setState({ asking: others });
  }
}

export async function loadRoster(): Promise<RosterFighter[]> {
  const roster = await invoke('roster.list');
  useCatalogue.setState({ roster });
  return roster;
}

export async function saveToRoster(entry: Entry, id?: number): Promise<RosterFighter> {
  const saved = await invoke('roster.save', { entry, id });
  await loadRoster();
  return saved;
}
