import { MAX_LINE_CHARACTERS } from '../reply/lines';

/** A line that has the shape of an order. Neither half has been checked. */
export interface OrderLine {
  condition: string;
  answer: string;
  /** It is laid out as an order, and is not merely a sentence that reads like one. */
  formal: boolean;
}

const STRUCK_OUT = /~~.*?~~/g;
const MARKUP = /<\/?[\w|]{1,24}>|[*`"“”]|(?<![\p{L}\d])[_']+|[_']+(?![\p{L}\d])/gu;
const MARKER = /^[^\p{L}\d]*(?:(?:order )?\d{1,2}[.):] ?)?[^\p{L}\d]*/iu;
const IS_ITEM = /^(?:[-*+•–|]|\d{1,2}[.)])/;
const REMARK = /^(?:notes?|say|reason\w*|why|explanation|rationale|was|old|before|previous\w*)\b[^:]{0,20}:/i;
const NEXT_ORDER = /[.;,] (?=(?:- )?(?:When|If) [^:,.]{1,40}:)/;
const LAID_OUT = /^(.{1,90}?) ?(?::|[-=]+>|→|=|\|| [-–—]|—) ?(.*)$/;
const SPOKEN =
  /^((?:when|whenever|if|at) [^,]{1,70}?)(?:, (?:then )?| then | (?=use ))(?:(?:i|you|we)(?:'ll| will| should)? )?(.+)$/i;
const ANSWER_FIRST = /^(.{1,60}?) ((?:when|whenever|if) [^,.]{1,60})\.?$/i;
const JSON_RECORD = /"(?:when|if|trigger|condition|situation)"\s*:\s*("[^"]{1,90}")\s*,\s*"\w{1,20}"\s*:\s*/gi;
const JSON_LIST = /\[([^[\]{}]{1,300})\]/g;
const NEXT_JSON_KEY = /[{,]\s*(?="[^"]{1,90}"\s*:)/g;

/** JSON, valid or not, as a line for each key. A list of moves is a sequence. */
function withoutJson(text: string): string {
  if (!/"\s*:/.test(text)) return text;
  return text
    .replace(JSON_RECORD, '$1: ')
    .replace(JSON_LIST, (_, items: string) => (items.includes(':') ? items : items.replace(/\s+/g, ' ')))
    .replace(NEXT_JSON_KEY, '\n')
    .replace(/[[\]{}]/g, '');
}

function shapeOf(text: string, isItem: boolean): OrderLine | null {
  const [, condition, answer] = LAID_OUT.exec(text) ?? [];
  const spoken = SPOKEN.exec(text);
  if (condition && answer !== undefined && !(spoken?.[1] && condition.includes(','))) {
    // "Changed: When close: Throw".
    const inner = /^(?:when|if) /i.test(answer) && !/^(?:when|if) /i.test(condition) && shapeOf(answer, true);
    return inner || { condition, answer: answer.split('|', 1)[0]?.trim() ?? '', formal: true };
  }
  if (spoken?.[1] && spoken[2]) return { condition: spoken[1], answer: spoken[2], formal: isItem };
  const [, first, last] = ANSWER_FIRST.exec(text) ?? [];
  return first && last ? { condition: last, answer: first, formal: isItem } : null;
}

/** Finds what may be orders, as bullets, sentences, a table, JSON, or headings over lists of moves. */
export function orderLinesOf(answer: string): OrderLine[] {
  const found: OrderLine[] = [];
  let heading: OrderLine | null = null;
  for (const rawLine of withoutJson(answer.normalize('NFKC')).split('\n')) {
    const marked = rawLine.slice(0, MAX_LINE_CHARACTERS).replace(/\s+/g, ' ').trim();
    const text = marked.replace(STRUCK_OUT, '').replace(MARKUP, '').replace(MARKER, '').replace(/ {2,}/g, ' ');
    if (text === '') continue;
    const isItem = IS_ITEM.test(marked);
    const lines = REMARK.test(text) ? [] : text.split(NEXT_ORDER).flatMap((part) => shapeOf(part, isItem) ?? []);
    if (heading && lines.length === 0 && (isItem || heading.answer === '') && !REMARK.test(text)) {
      const joint = /^\d/.test(marked) ? ', ' : ' or ';
      heading.answer += (heading.answer && joint) + text;
      continue;
    }
    found.push(...lines);
    heading = lines.find((line) => line.answer === '') ?? null;
  }
  return found.filter((line) => line.answer !== '');
}
