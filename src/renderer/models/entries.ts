import { isArcade } from '../../shared/cast';
import type { BotName, Entry } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { bareSpec, givesOrders, kindOf, providerOf } from '../../shared/fighter-spec';
import { tweaksOf } from '../../shared/models';

const BOT_NOTES: Readonly<Record<BotName, string>> = {
  idle: 'Stands still',
  random: 'Picks any move',
  rushdown: 'Closes in and attacks',
  zoner: 'Keeps away and throws fireballs',
  master: 'Reads and punishes',
  spammer: 'Yardstick: repeats one reply',
  reader: 'Yardstick: reads what a model is told',
};

export function isModel({ spec }: Entry): boolean {
  return KINDS[kindOf(spec)].readsPrompt;
}

/** The part of a specification that tells fighters apart, and where it runs. */
export function partsOf(spec: string): { title: string; place: string } {
  const provider = providerOf(spec);
  const target = bareSpec(spec).slice(provider.length + 1);
  if (provider === 'bot') return { title: spec, place: BOT_NOTES[target as BotName] };
  if (isArcade({ spec })) return { title: spec, place: 'The game’s own opponent' };
  if (provider === 'human') return { title: spec.slice('human:'.length), place: 'Keyboard or pad' };
  if (provider === 'program') return { title: target, place: givesOrders(spec) ? 'Program · orders' : 'Program' };
  if (provider === 'local') return { title: target.split(/[\\/]/).at(-1) ?? target, place: 'in the app' };
  const [, model, host] = (provider === 'custom' && /^(.+?)@https?:\/\/([^/]+)/i.exec(target)) || [];
  return { title: model ?? target, place: host ?? provider };
}

export function summaryOf(entry: Entry): { title: string; detail: string } {
  const { title, place } = partsOf(entry.spec);
  if (!isModel(entry)) return { title, detail: place };
  const details = [...(entry.nickname ? [title] : []), place, ...tweaksOf(entry)];
  return { title: entry.nickname ?? title, detail: details.join(' · ') };
}
