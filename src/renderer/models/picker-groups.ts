import { ARCADE_OPPONENT, BOTS, type Entry } from '../../shared/fighter';
import { providerOf } from '../../shared/fighter-spec';
import { type ModelSource, type OfferedModel, type RosterFighter, searchFor } from '../../shared/models';
import { partsOf, summaryOf } from './entries';

export interface PickerRow {
  /** Unique in the picker. */
  id: string;
  title: string;
  detail?: string;
  entry: Entry;
  model?: OfferedModel;
}

export interface PickerGroup {
  id: string;
  heading: string;
  rows: PickerRow[];
}

interface Offer {
  sources: readonly ModelSource[];
  roster: readonly RosterFighter[];
  programs: readonly Entry[];
  bots: boolean;
  arcade: boolean;
  /** The names of the people who may play. */
  players: readonly string[];
}

function rowOf(entry: Entry, id = entry.spec): PickerRow {
  return { id, entry, ...summaryOf(entry) };
}

export function allGroups({ sources, roster, programs, bots, arcade, players }: Offer): PickerGroup[] {
  const listed = sources.map(({ id, name, models, state }) => ({
    id,
    heading: state === 'cached' ? `${name} (earlier list)` : name,
    // Those that have fought here come first.
    rows: [...models.filter(hasFought), ...models.filter((model) => !hasFought(model))].map((model) => ({
      id: model.spec,
      title: partsOf(model.spec).title,
      entry: { spec: model.spec },
      model,
    })),
  }));
  const botSpecs = [...(arcade ? [ARCADE_OPPONENT] : []), ...BOTS.map((bot) => `bot:${bot}`)];
  return [
    { id: 'human', heading: 'People', rows: players.map((name) => rowOf({ spec: `human:${name}` })) },
    { id: 'roster', heading: 'Roster', rows: roster.map(({ id, entry }) => rowOf(entry, `roster ${id}`)) },
    {
      id: 'program',
      heading: 'Programs',
      rows: programs.map((entry) => rowOf(entry, `${entry.spec} ${entry.folder}`)),
    },
    ...listed,
    { id: 'bot', heading: 'Bots', rows: bots ? botSpecs.map((spec) => rowOf({ spec })) : [] },
  ];
}

function hasFought({ reactionMs }: OfferedModel): boolean {
  return reactionMs !== null;
}

/** The rows that hold every typed word, with an exact match first, and then the text as an id of its own. */
export function searchGroups(groups: readonly PickerGroup[], query: string, offer: Offer): PickerGroup[] {
  const typed = query.trim();
  const wanted = searchFor(typed);
  const isExact = ({ id, title }: PickerRow): boolean => id === typed || title.toLowerCase() === typed.toLowerCase();
  const exactFirst = <Item>(items: Item[], test: (item: Item) => boolean): Item[] =>
    typed ? [...items.filter(test), ...items.filter((item) => !test(item))] : items;

  const found = groups.flatMap((group) => {
    const rows = group.rows.filter(({ title, entry, model }) =>
      wanted(`${group.heading} ${title} ${entry.spec}${model?.vision ? ' vision' : ''}`),
    );
    return rows.length > 0 ? [{ ...group, rows: exactFirst(rows, isExact) }] : [];
  });
  const leadsExactly = ({ rows }: PickerGroup): boolean => rows.slice(0, 1).some(isExact);
  const rows = found.some(leadsExactly)
    ? []
    : typedSpecs(typed, offer).map((spec) => ({ id: spec, title: spec, entry: { spec } }));
  return [
    ...exactFirst(found, leadsExactly),
    ...(rows.length > 0 ? [{ id: 'typed', heading: 'Use as typed', rows }] : []),
  ];
}

/** An id without a provider might belong to any source that is set up. */
function typedSpecs(typed: string, { sources, players }: Offer): string[] {
  const provider = providerOf(typed);
  if (['bot', 'cpu', 'program'].includes(provider) || typed.endsWith(':')) return [];
  if (provider === 'human') return players.length > 0 ? [typed] : [];
  if (['custom', 'google', ...sources.map((source) => source.provider)].includes(provider)) return [typed];
  if (!/^\S{2,}$/.test(typed)) return [];
  return sources
    .filter(({ state, key }) => key && !['no-key', 'not-running', 'unlisted'].includes(state))
    .map(({ id, provider }) => (provider === 'custom' ? `custom:${typed}@${id}` : `${provider}:${typed}`));
}
