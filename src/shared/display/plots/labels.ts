import { shortNames } from '../short-names';

const MOST_CHARACTERS = 30;
const CHARACTER_PIXELS = 7;

/** Takes the middle out, since names differ most at their two ends. */
function cut(name: string): string {
  const letters = [...name];
  if (letters.length <= MOST_CHARACTERS) return name;
  return `${letters.slice(0, 17).join('')}…${letters.slice(18 - MOST_CHARACTERS).join('')}`;
}

export function textWidth(text: string): number {
  return Math.round(CHARACTER_PIXELS * text.length);
}

/** Names short enough for a plot, with the room that the longest needs. */
export function labelsOf(fighters: readonly { name: string }[]): { of(name: string): string; width: number } {
  const of = shortNames(
    fighters.map(({ name }) => name),
    cut,
  );
  return { of, width: Math.max(0, ...fighters.map(({ name }) => textWidth(of(name)))) };
}
