import { MOVE_FACTS, MOVES, type Move } from '../../../shared/moves';

const squash = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

const SPELLINGS = MOVES.flatMap((move) => [move, ...(MOVE_FACTS[move].aliases ?? [])].map((name) => ({ name, move })));
const MOVE_BY_NAME = new Map(SPELLINGS.map(({ name, move }) => [squash(name), move]));

// Longest first, so that "Hurricane Kick" is not read as "Hurricane". Spacing may vary: "Mega Punch", "move_closer".
const NAME_PATTERN = [...MOVE_BY_NAME.keys()]
  .sort((first, second) => second.length - first.length)
  .map((name) => [...name].map((letter) => (letter === '+' ? '\\+' : letter)).join('[ _-]?'))
  .join('|');
const LEADING_NAME = new RegExp(`^(?:${NAME_PATTERN})(?![\\p{Script=Latin}\\d])`, 'iu');
const LEADING_VERB = /^(?:(?:first|then|next|finally),? )?(?:(?:use|perform|execute|do) (?:an? |the )?)?/i;
const THROWN_THING = /^throw (?:an? |the |another )?(?=(?:mega ?)?fireball|hadou?ken)/i;

/** What may follow a name without turning it into another one, such as "Fireball Storm" or "Low Kick+Block". */
const PUNCTUATION = /^(?:$| ?[.,:;!([{=#|<→—–。、]| -| [^\p{Script=Latin}\d+?]|->)/u;
const LINKING_WORD =
  /^ (?:to|because|since|so|as|if|when|while|for|and|then|in|at|on|before|after|until|from|with|against|again|now|twice|him|them|his|their|the|x\d|\dx)\b/i;
const CLAUSE = /^ \p{Ll}+(?: \S+){2}/u;

/** The move that is the whole text. */
export function exactMove(text: string): Move | undefined {
  return MOVE_BY_NAME.get(squash(text));
}

/** The move that a list item starts with, before any reason for it. A near miss gives nothing. */
export function leadingMove(item: string): Move | undefined {
  const text = item.replace(LEADING_VERB, '').replace(THROWN_THING, '');
  const name = LEADING_NAME.exec(text)?.[0];
  if (!name) return undefined;
  const rest = text.slice(name.length);
  return PUNCTUATION.test(rest) || LINKING_WORD.test(rest) || CLAUSE.test(rest) ? exactMove(name) : undefined;
}
