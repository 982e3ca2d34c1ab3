import { groupBy } from '../group-by';

const MOST_CHARACTERS = 30;
const CHARACTER_PIXELS = 7;

/** Says where a model is served, and not which model it is: the provider, a Bedrock profile, a folder, a URL. */
const SERVING =
  /^bedrock:([a-z-]+\.){1,2}|^local:\S*[/\\]|^(?!bot:)[a-z]+:|@https?:\S*?(?=:vision|\s|$)|(-\d{8})?-v\d+:\d+/g;

/** Takes the middle out, since names differ most at their two ends. */
function cut(name: string): string {
  const letters = [...name];
  if (letters.length <= MOST_CHARACTERS) return name;
  return `${letters.slice(0, 17).join('')}…${letters.slice(18 - MOST_CHARACTERS).join('')}`;
}

export function textWidth(text: string): number {
  return Math.round(CHARACTER_PIXELS * text.length);
}

/** Names short enough for a plot, with the room that the longest needs. Any that would clash keep their provider. */
export function labelsOf(fighters: readonly { name: string }[]): { of(name: string): string; width: number } {
  const bare = (name: string): string => cut(name.replace(SERVING, '') || name);
  const alike = groupBy(fighters, ({ name }) => bare(name));
  const of = (name: string): string => (alike.get(bare(name))?.length === 1 ? bare(name) : cut(name));
  return { of, width: Math.max(0, ...fighters.map(({ name }) => textWidth(of(name)))) };
}
