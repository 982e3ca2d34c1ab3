import { MAX_PLAN_MOVES } from '../../../shared/moves';
import { JsonReader } from './json-reader';
import { type Stance, stanceOf } from './labels';
import type { Item, MoveNames } from './move-names';

export interface ProseLine {
  kind: 'prose';
  text: string;
  /** Null unless it is a heading. */
  stance: Stance | null;
  indent: number;
}

export interface ItemsLine {
  kind: 'items';
  items: Item[];
  /** Lines of one list share it. */
  marker: 'bullet' | 'number' | 'none' | 'label' | 'json';
  number: number | null;
  /** Of the label that the line itself carries, as in "My plan: Block, Throw". */
  stance: Stance | null;
  indent: number;
}

export type Line = { kind: 'blank' } | ProseLine | ItemsLine;

/** No move list has longer lines, and the limit keeps every pattern here quick. */
export const MAX_LINE_CHARACTERS = 2000;

const TEMPLATE_TOKEN = /\[\/INST\]|<\|[^<>]{0,40}\|>(?:assistant)?|```\w*/gi;
const NEXT_ELEMENT = /<\/([a-z_]{1,24})> ?<\1>/gi;
const TAG = /<(\/?)([\w -]{1,24})>/g;
const STRUCK_OUT = /~~.*?~~|<(s|del|strike)>.*?<\/\1>/gi;
const CROSSED_OUT = /[❌❎✗✘🚫⛔👎]/u;
const BOXED = /^.*\\boxed\{(.*)\}.*$/;
const EMPHASIS = /[*`~"“”«»]|(?<![\p{L}\d])[_']+|[_']+(?![\p{L}\d])/gu;
const BULLET = /^(?:[-•–—‣▪●◦·→>✓]+|[*+] |\p{Extended_Pictographic})/u;
const NUMBER =
  /^(?:#+ )?(?:(?:step|move|action) ?(\d+) ?[.:)-]|\(?(\d{1,2})(?:[.):、](?!\d)| -|\uFE0F?\u20E3)|\(?[a-f]\) )/i;
const LABELLED = /^(.{1,200}?)(?::| is| are| will be) (.+)$/;
const SPOKEN_CHOICE =
  /(?:^|[.!] |\bso,? )(I(?:'ll| will)? (?:choose|pick|go with|play|use|do)) (?:an? |the )?([^.]+)\.?$/i;
/** The default prompt lists every move under this label, and small models repeat it. */
const MENU = /^your moves$/i;
const TABLE_ROW = /^\| ?(?:\d+\.? ?\| ?)?([^|]+?) ?\|/;
const DECORATION = /^(?:\[[ x]\]|[^\p{L}\d])+/u;
const SEPARATOR = / ?(?:[,;、|]|-?>|→) ?(?:and then |then |and )?| (?:and then|then|and|followed by|\d[.)]) /i;
const A_PLAN_OF_COMMAS = new RegExp(`^(?:[^,"']{1,40},){${MAX_PLAN_MOVES}}`);
const NAME_WITH_REASON = /^(.{1,30}?)(?:: | [-–—(](?!>))/;
const JSON_START = /\[\s*(?:["'{]|$)|\{\s*(?:["']|$)/;
const JSON_GOES_ON = /^["'\]}[{]/;

/** Reads a reply's lines in order. JSON may span several, so it remembers where it is. */
export class LineReader {
  private json: JsonReader | null = null;

  constructor(private readonly names: MoveNames) {}

  /** One line of text can hold a heading and its list. */
  read(rawLine: string): Line[] {
    const line = rawLine.slice(0, MAX_LINE_CHARACTERS).normalize('NFKC').replace(TEMPLATE_TOKEN, '');
    const indent = line.length - line.trimStart().length;
    const text = line.replace(/\s+/g, ' ').trim();
    if (text === '') return [{ kind: 'blank' }];
    if (this.json?.open && JSON_GOES_ON.test(text)) return this.readJson(this.json, text);
    const jsonAt = text.search(JSON_START);
    this.json = jsonAt < 0 ? null : new JsonReader(this.names);
    if (!this.json) return [this.readText(text, indent)];
    const label = text.slice(0, jsonAt).replace(TAG, '');
    const stance = stanceOf(label);
    if (!/\p{L}/u.test(label)) return this.readJson(this.json, text.slice(jsonAt));
    return [{ kind: 'prose', text: label, stance, indent }, ...this.readJson(this.json, text.slice(jsonAt))];
  }

  /** The start of a line that already holds a whole plan, so that a list that never ends need not be waited for. */
  wholePlanAtStart(lineSoFar: string): string | null {
    const start = A_PLAN_OF_COMMAS.exec(lineSoFar)?.[0];
    const line = start ? this.readText(start.trim(), 0) : null;
    return start && line?.kind === 'items' && line.items.filter(isMove).length >= MAX_PLAN_MOVES ? start : null;
  }

  /** Whether an unfinished line is already plainly a sentence. */
  startsAsProse(lineSoFar: string): boolean {
    const words = lineSoFar.split(' ', 6);
    return words.length > 5 && this.readText(words.slice(0, 5).join(' ').trim(), 0).kind === 'prose';
  }

  private readJson(json: JsonReader, text: string): Line[] {
    return json.read(text).map(({ stance, text: value }) => {
      const items = this.itemsOf(tidy(value));
      return {
        kind: 'items',
        items,
        marker: 'json',
        number: null,
        stance: stance === 'chosen' ? null : stance,
        indent: 0,
      };
    });
  }

  private readText(marked: string, indent: number): Line {
    const text = this.withoutMarkup(marked);
    if (!/[\p{L}\d]/u.test(text)) return { kind: 'blank' };
    const plain = text.replace(EMPHASIS, '').trim();
    const numbered = NUMBER.exec(plain);
    const cell = TABLE_ROW.exec(plain)?.[1];
    const isRow = cell !== undefined && this.names.exact(cell) !== undefined;
    const marker = numbered ? 'number' : isRow || BULLET.test(text) ? 'bullet' : 'none';
    const digits = numbered?.[1] ?? numbered?.[2];
    const line = { kind: 'items', marker, number: digits ? Number(digits) : null, stance: null, indent } as const;
    const body = isRow ? cell : tidy(plain.replace(DECORATION, '').replace(NUMBER, ''));
    const items = marker === 'none' ? this.bareNames(body) : this.itemsOf(body);

    const namesMove = items?.some(isMove);
    if (!namesMove && (plain.endsWith(':') || (marker === 'none' && isTitle(text, plain)))) {
      return this.labelled(line, body) ?? { kind: 'prose', text: plain, stance: stanceOf(plain), indent };
    }
    if (items && (CROSSED_OUT.test(text) || (!namesMove && marked.search(STRUCK_OUT) >= 0))) {
      return { ...line, items: [{ kind: 'remark' }] };
    }
    const labelled = namesMove ? null : this.labelled(line, body);
    return labelled ?? (items ? { ...line, items } : { kind: 'prose', text: plain, stance: null, indent });
  }

  private withoutMarkup(text: string): string {
    return text
      .replace(BOXED, (_, answer: string) => `Answer: ${answer.replace(/\\(?:text|math)\w*|[\\{}]/g, '')}`)
      .replace(STRUCK_OUT, '')
      .replace(NEXT_ELEMENT, ', ')
      .replace(TAG, (_, closing: string, name: string, at: number) => {
        if (this.names.exact(name)) return name;
        return closing || at > 0 ? '' : `${name}: `;
      })
      .trim();
  }

  /** Such as "My plan: Block, Throw", "Their last move: Sweep" or "I choose Sweep". */
  private labelled(line: Omit<ItemsLine, 'items'>, body: string): ItemsLine | null {
    const lastSentence = body.slice(body.lastIndexOf('. ', body.lastIndexOf(': ')) + 1).trim();
    const spoken = SPOKEN_CHOICE.exec(body);
    const [, label, listed] = spoken ?? LABELLED.exec(lastSentence) ?? [];
    if (!label || !listed) return null;
    const first = tidy(listed.replace(NUMBER, '').split('. ', 1)[0] ?? '');
    const stance = spoken ? 'chosen' : stanceOf(label);
    const items = this.bareNames(first) ?? (line.marker !== 'none' && stance === 'chosen' ? this.itemsOf(first) : null);
    if (!items?.some(isMove)) return null;
    if (stance === 'chosen' && !MENU.test(label)) return { ...line, items, stance, marker: 'label', number: null };
    return line.marker === 'none' ? null : { ...line, items: [{ kind: 'remark' }] };
  }

  private itemsOf(text: string): Item[] {
    const parts = partsOf(text);
    return (parts.every(this.names.exact) ? parts : [text]).map((part) => this.names.read(part));
  }

  /** A line without a bullet counts only if it is mostly names, so that prose about a move is never played. */
  private bareNames(text: string): Item[] | null {
    const { exact } = this.names;
    if (exact(NAME_WITH_REASON.exec(text)?.[1] ?? '')) return [this.names.read(text)];
    const parts = partsOf(text);
    const known = parts.filter(exact).length;
    const short = parts.every((part) => exact(part) || part.split(' ').length <= 3);
    const mostlyNames = known * 2 > parts.length || (known * 2 === parts.length && exact(parts[0] ?? ''));
    return short && mostlyNames ? parts.map((part) => this.names.read(part)) : null;
  }
}

function isMove({ kind }: Item): boolean {
  return kind === 'move';
}

/** Marked as a heading, or too short and too open to be a sentence. */
function isTitle(marked: string, plain: string): boolean {
  return /^#|^\*\*[^*]+\*\*$/.test(marked) || (plain.split(' ').length <= 4 && !/[.!|:]/.test(plain));
}

function tidy(item: string): string {
  return item
    .replace(DECORATION, '')
    .replace(/^([^[]*)\]/, '$1')
    .replace(/[.!,; ]{1,8}$/, '');
}

function partsOf(text: string): string[] {
  return text.split(SEPARATOR).map(tidy).filter(Boolean);
}
