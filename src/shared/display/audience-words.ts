import type { Identity } from '../fighter';
import { bareSpec, parseSpec, providerOf } from '../fighter-spec';
import { groupBy } from '../group-by';
import { shortNames } from './short-names';

const ADDRESS = /@?\b[a-z]+:\/\/[^\s)]*|\b(?:\d{1,3}(?:\.\d{1,3}){3}|localhost)(?::\d+)?/gi;
const FOLDERS = /(?<![^\s("'=:])(?:[a-z]:|~|\.{1,2})?[/\\](?:[^/\\\n]+[/\\])+/gi;
const FILE_ENDING = /\.(?:gguf|py|[cm]?[jt]s|sh|rb|lua|jar|exe)$/i;

/** Text that a fighter or a user wrote, with no address or folder in it. */
export function forAudience(text: string): string {
  return text.replace(ADDRESS, '').replace(FOLDERS, '').replace(/\s+/g, ' ').trim();
}

function lastPart(path: string): string {
  return (path.split(/[/\\]/).at(-1) ?? '').replace(FILE_ENDING, '');
}

/** An argument may be a secret, so a command is cut after its script, or else at its first option. A version stays. */
function publicCommand(command: string): string {
  const words = (command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ''));
  const isOption = (word: string): boolean => /^-.|=/.test(word);
  const option = words.findIndex(isOption);
  const script = words.findIndex((word) => FILE_ENDING.test(word) && !isOption(word) && !/\.exe$/i.test(word));
  const end = Math.min(...[option, script, words.length].filter((place) => place >= 0));
  const kept = words.filter((word, place) => place < end || place === script || /^v\d{1,3}$/.test(word));
  return kept.map((word) => forAudience(word).replace(/.*[/\\]/, '')).join(' ');
}

export function publicName(name: string): string {
  const [, command, orders = ''] = /^program:(.*?)(:orders)?$/is.exec(name) ?? [];
  if (command !== undefined) return `program:${publicCommand(command)}${orders}`;
  return forAudience(name.replace(/@https?:\S*?(?=:vision|:orders|\s|$)/gi, '')) || 'Fighter';
}

/** Names for a page that is handed on, with no server, folder or argument. Those that then read alike are numbered. */
export function publicNames(names: readonly string[]): string[] {
  const shown = new Map<string, string>();
  for (const [plain, alike] of groupBy([...new Set(names)], publicName)) {
    for (const [place, name] of alike.entries()) shown.set(name, alike.length > 1 ? `${plain} (${place + 1})` : plain);
  }
  return names.map((name) => shown.get(name) ?? '');
}

function nameOf({ name, entry }: Identity): string {
  const spec = parseSpec(entry.spec);
  if (spec.kind === 'program' && name.includes(bareSpec(entry.spec).replace(/^program:\s*/i, ''))) {
    // An argument may be a secret, so only the script's name is taken.
    const script = spec.words.find((word) => FILE_ENDING.test(word) && !word.includes('='));
    return `program:${lastPart(script ?? spec.words[0] ?? '')}`;
  }
  if (spec.kind === 'model' && providerOf(name) === providerOf(entry.spec)) {
    const typed = `${spec.provider}:${lastPart(spec.model)}`;
    return forAudience(shortNames([typed])(typed));
  }
  return forAudience(name) || spec.kind;
}

const DETAILS: ((identity: Identity) => string | undefined)[] = [
  ({ entry }) => /:orders/i.exec(entry.spec)?.[0].slice(1),
  ({ entry }) => /:vision/i.exec(entry.spec)?.[0].slice(1),
  ({ entry }) => entry.character,
  ({ entry }) => entry.prompt && lastPart(entry.prompt.label),
];

/** Short names that give away no server, folder or command, in the order of the field. Two fighters never share one. */
export function audienceNames(field: readonly Identity[]): string[] {
  const fighters = [...new Map(field.map((fighter) => [fighter.key, fighter])).values()];
  const names = new Map<string, string>();
  for (const [name, alike] of groupBy(fighters, nameOf)) {
    const telling = DETAILS.find((detail) => new Set(alike.map(detail)).size === alike.length);
    for (const [place, fighter] of alike.entries()) {
      const detail = alike.length > 1 && (telling ? telling(fighter) : place + 1);
      names.set(fighter.key, detail ? `${name} (${detail})` : name);
    }
  }
  return field.map(({ key }) => names.get(key) ?? '');
}
