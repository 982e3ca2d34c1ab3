import type { Decision } from '../../../shared/match';
import { splitReasoning } from '../../../shared/reasoning';

export type Remarks = Pick<Decision, 'note' | 'say'>;

/** A note is paid for in every later request, and speech must fit its bubble. */
const MAX_CHARACTERS = { note: 200, say: 80 };
/** Models put either label in a bullet, a number or bold type. */
const REMARK = /^[^\p{L}]{0,12}(note|say)[*_` ]{0,4}[:：][*_`]{0,3}/iu;
const NO_MORE_THAN_A_LABEL = /^[^\p{L}]{0,12}(?:(?:n|no|not|note|s|sa|say)[*_` ]{0,4})?$/iu;
const TEMPLATE_TOKEN = /<\|[^<>]{0,40}\|>|<\/s>|<end_of_turn>/;
/** Control characters, and those that reverse the direction of whatever follows. */
const UNPRINTABLE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu;
const IN_QUOTES = /^["“](.*)["”]$/;

export function isRemark(line: string): boolean {
  return REMARK.test(line);
}

/** Whether this, the rest of a reply that is still streaming, holds nothing but remarks so far, and room for more. */
export function onlyRemarksSoFar(rest: string): boolean {
  const lines = rest.split('\n');
  const unfinished = lines.pop() ?? '';
  const written = lines.filter((line) => /\p{L}/u.test(line));
  const hasRoom = written.length < Object.keys(MAX_CHARACTERS).length;
  return hasRoom && written.every(isRemark) && (isRemark(unfinished) || NO_MORE_THAN_A_LABEL.test(unfinished));
}

/** A reply's `Note:` and `Say:` lines, outside its reasoning. The last of each counts. */
export function remarksIn(reply: string): Remarks {
  const remarks: Remarks = {};
  for (const line of splitReasoning(reply).answer.split('\n')) {
    const [label, word] = REMARK.exec(line) ?? [];
    if (!label || !word) continue;
    const kind = word.toLowerCase() === 'note' ? 'note' : 'say';
    const [written = ''] = line.slice(label.length).split(TEMPLATE_TOKEN, 1);
    const characters = [...written.replace(UNPRINTABLE, ' ').trim().replace(IN_QUOTES, '$1')];
    const most = MAX_CHARACTERS[kind];
    const text = (characters.length > most ? [...characters.slice(0, most - 1), '…'] : characters).join('');
    if (text) remarks[kind] = text;
  }
  return remarks;
}
