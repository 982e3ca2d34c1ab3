import { MAX_PLAN_MOVES } from '../../../shared/moves';
import { exactMove } from './move-names';

/** One line of a reply, as the moves that it offers, still in the model's words. */
export type Line =
  | { kind: 'blank' }
  /** `announcesRemarks`: a heading such as "Analysis:", over a list that is no plan. */
  | { kind: 'prose'; heading: boolean; announcesRemarks: boolean; indent: number }
  | { kind: 'items'; items: string[]; numbered: boolean; indent: number };

/** No move list has longer lines, and the limit keeps every pattern here quick. */
export const MAX_LINE_CHARACTERS = 2000;

const TEMPLATE_TOKEN = /\[\/?INST\]|<\|[^<>]{0,40}\|>|<\/?[a-z_]{1,24}>/gi;
const NEXT_ELEMENT = /<\/([a-z_]{1,24})> ?<\1>/gi;
const EMPHASIS = /[*`~"“”«»]|(?<![\p{L}\d])[_']+|[_']+(?![\p{L}\d])/gu;
const BULLET = /^(?:[-•–—‣▪●◦·→>]+|[*+] |\p{Extended_Pictographic})/u;
const NUMBER = /^(?:#+ )?(?:(?:step|move|action) ?\d+ ?[.:)-]|\(?\d{1,2}(?:[.):、](?!\d)| -)|\(?[a-f]\) )/i;
const LABEL =
  /^(?:(?:my|the|final|next|best|your next) )*(?:moves?|plan|actions?|answer|response|output)(?: is| are)? ?: ?/i;
const REMARKS =
  /^(?:#+ )?(?:(?:my|the|current) )*(?:analysis|situation|state|observations?|options|considerations|thoughts?|reason(?:s|ing)?|rationale|explanations?|justification|why|notes?)[:?]?$/i;
const TABLE_ROW = /^\| ?(?:\d+\.? ?\| ?)?([^|]+?) ?\|/;
const DECORATION = /^(?:\[[ x]\]|[^\p{L}\d])+/u;
const SEPARATOR = / ?(?:[,;、|]|->|→|>) ?(?:and then |then |and )?| (?:and then|then|and|\d[.)]) /i;
const A_PLAN_OF_COMMAS = new RegExp(`^(?:[^,"]{1,40},){${MAX_PLAN_MOVES}}`);
const NAME_WITH_REASON = /^(.{1,30}?)(?:: | [-–—(](?!>))/;
const JSON_STRING = /"((?:[^"\\]|\\.)*)"(\s*:)?/g;
const JSON_START = /^(?:\[\s*(?:["{]|$)|\{)/;
const MOVE_KEY = /^(?:(?:next|my)_?)?(?:moves?|actions?|plan|name)$/i;

/** Reads a reply's lines in order. JSON may span several, so it remembers where it is. */
export class LineReader {
  private inJson = false;
  private jsonKey: string | null = null;

  read(rawLine: string): Line {
    const line = rawLine
      .slice(0, MAX_LINE_CHARACTERS)
      .normalize('NFKC')
      .replace(NEXT_ELEMENT, ', ')
      .replace(TEMPLATE_TOKEN, ' ');
    const indent = line.length - line.trimStart().length;
    const text = line
      .replace(/^\s*```\w*/, '')
      .replace(/\s+/g, ' ')
      .trim();
    if (JSON_START.test(text)) this.inJson = true;
    else if (!/^["\]}[]/.test(text) && text !== '') this.inJson = false;
    if (this.inJson) return this.readJson(text);
    if (!/[\p{L}\d]/u.test(text)) return { kind: 'blank' };

    const plain = text.replace(EMPHASIS, '').trim();
    const cell = TABLE_ROW.exec(plain)?.[1];
    if (cell && exactMove(cell)) return { kind: 'items', items: [cell], numbered: true, indent };
    const numbered = NUMBER.test(plain);
    if (numbered || BULLET.test(text)) {
      const item = tidy(plain.replace(DECORATION, '').replace(NUMBER, '').trim().replace(LABEL, ''));
      const parts = partsOf(item);
      return { kind: 'items', items: parts.every(exactMove) ? parts : [item], numbered, indent };
    }
    const [listed = ''] = LABEL.test(plain) ? plain.replace(LABEL, '').split('. ', 1) : [plain];
    const items = bareNames(tidy(listed));
    if (items) return { kind: 'items', items, numbered, indent };
    const announcesRemarks = REMARKS.test(plain);
    return { kind: 'prose', heading: announcesRemarks || plain.endsWith(':'), announcesRemarks, indent };
  }

  private readJson(text: string): Line {
    const items: string[] = [];
    for (const [, value = '', colon] of text.matchAll(JSON_STRING)) {
      if (colon) this.jsonKey = value;
      else if (this.jsonKey === null || MOVE_KEY.test(this.jsonKey)) items.push(tidy(value));
    }
    return items.length > 0 ? { kind: 'items', items, numbered: false, indent: 0 } : { kind: 'blank' };
  }
}

/** The start of a line that already holds a whole plan, so that a list that never ends need not be waited for. */
export function wholePlanAtStart(lineSoFar: string): string | null {
  const start = A_PLAN_OF_COMMAS.exec(lineSoFar)?.[0];
  const line = start ? new LineReader().read(start) : null;
  const whole = line?.kind === 'items' && line.items.length >= MAX_PLAN_MOVES && line.items.every(exactMove);
  return whole && start ? start : null;
}

/** Whether an unfinished line is already plainly a sentence. */
export function startsAsProse(lineSoFar: string): boolean {
  const words = lineSoFar.split(' ', 6);
  return words.length > 5 && new LineReader().read(words.slice(0, 5).join(' ')).kind === 'prose';
}

function tidy(item: string): string {
  return item
    .replace(DECORATION, '')
    .replace(/^([^[]*)\]/, '$1')
    .replace(/[.!,; ]{1,8}$/, '');
}

function partsOf(text: string): string[] {
  return text.split(SEPARATOR).map(tidy);
}

/** A line without a bullet counts only if it is mostly names, so that prose about a move is never played. */
function bareNames(text: string): string[] | null {
  const explained = NAME_WITH_REASON.exec(text)?.[1];
  if (explained && exactMove(explained)) return [explained];
  const parts = partsOf(text).filter((part) => part !== '');
  const known = parts.filter(exactMove).length;
  const short = parts.every((part) => part.split(' ').length <= 3);
  const startsWithName = exactMove(parts[0] ?? '') !== undefined;
  return short && (known * 2 > parts.length || (startsWithName && known * 2 === parts.length)) ? parts : null;
}
