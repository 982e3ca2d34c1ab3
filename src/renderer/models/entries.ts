import { type BotName, DEFAULT_SAMPLING, type Entry, MAX_NICKNAME_CHARACTERS, type View } from '../../shared/fighter';
import { describeSampling } from '../../shared/models';

const VIEW_SUFFIX = /:(vision|text)$/i;

const BOT_NOTES: Readonly<Record<BotName, string>> = {
  idle: 'Stands still',
  random: 'Picks any move',
  rushdown: 'Closes in and attacks',
  zoner: 'Keeps away and throws fireballs',
  master: 'Reads and punishes',
};

export function providerOf(spec: string): string {
  return /^([\w-]+):/.exec(spec.trim())?.[1]?.toLowerCase() ?? '';
}

export function isModel({ spec }: Entry): boolean {
  return !['bot', 'human'].includes(providerOf(spec));
}

export function viewOf(spec: string): View {
  return /:vision$/i.test(spec) ? 'vision' : 'text';
}

export function withView(spec: string, view: View): string {
  return spec.replace(VIEW_SUFFIX, '') + (view === 'vision' ? ':vision' : '');
}

/** The part of a specification that tells fighters apart, and where it runs. */
export function partsOf(spec: string): { title: string; place: string } {
  const provider = providerOf(spec);
  const target = withView(spec, 'text').slice(provider.length + 1);
  if (provider === 'bot') return { title: spec, place: BOT_NOTES[target as BotName] };
  if (provider === 'human') return { title: spec.slice('human:'.length), place: 'Keyboard or pad' };
  if (provider === 'local') return { title: target.split(/[\\/]/).at(-1) ?? target, place: 'in the app' };
  const [, model, host] = (provider === 'custom' && /^(.+?)@https?:\/\/([^/]+)/i.exec(target)) || [];
  return { title: model ?? target, place: host ?? provider };
}

/** How a model's settings differ from the defaults. */
function tweaksOf({ spec, prompt, sampling }: Entry): string[] {
  return [
    ...(viewOf(spec) === 'vision' ? ['vision'] : []),
    ...(prompt && prompt.label !== 'default' ? [prompt.label] : []),
    ...describeSampling({ ...DEFAULT_SAMPLING, ...sampling }),
  ];
}

export function summaryOf(entry: Entry): { title: string; detail: string } {
  const { title, place } = partsOf(entry.spec);
  if (!isModel(entry)) return { title, detail: place };
  const details = [...(entry.nickname ? [title] : []), place, ...tweaksOf(entry)];
  return { title: entry.nickname ?? title, detail: details.join(' · ') };
}

/** A model file goes by its own name: its folder would crowd that out of every label. */
export function withShortName(entry: Entry): Entry {
  if (entry.nickname || providerOf(entry.spec) !== 'local') return entry;
  const tweaks = tweaksOf(entry);
  const name = `local:${partsOf(entry.spec).title}${tweaks.length > 0 ? ` (${tweaks.join(', ')})` : ''}`;
  return name.length <= MAX_NICKNAME_CHARACTERS ? { ...entry, nickname: name } : entry;
}
