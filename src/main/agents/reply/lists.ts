import type { Rejection } from '../../../shared/match';
import { MAX_PLAN_MOVES, type Move } from '../../../shared/moves';
import { hasSecondThoughts, type Stance } from './labels';
import type { ItemsLine, Line, ProseLine } from './lines';
import type { Item } from './move-names';

const MAX_REJECTIONS = 12;
const MAX_REJECTION_CHARACTERS = 120;
/** An item this long that names no move is a thought, and so its list may be one of thoughts. */
const THOUGHT = /:|(?:\S+ ){4}/;

/** One list of a reply. */
export class List {
  readonly moves: Move[] = [];
  readonly rejected: Rejection[] = [];
  lines = 0;
  namesMove = false;
  /** Some move has a reason after it. */
  explained = false;
  /** Something in it reads as weighing, and not as choosing. */
  doubted = false;
  /** No line stands between two of its items, or between its heading and the first. */
  tight = false;

  constructor(
    /** Null when it has no heading. */
    readonly stance: Stance | null,
    public last: ItemsLine,
  ) {}

  get full(): boolean {
    return this.moves.length >= MAX_PLAN_MOVES || this.rejected.length >= MAX_REJECTIONS;
  }

  add(item: Item, offered: readonly Move[]): void {
    if (this.full || item.kind === 'remark') return;
    if (item.kind === 'unknown') {
      this.doubted ||= THOUGHT.test(item.text);
      this.rejected.push({ text: item.text.slice(0, MAX_REJECTION_CHARACTERS), reason: 'unknown' });
      return;
    }
    this.namesMove = true;
    this.explained ||= item.explained;
    this.doubted ||= item.doubted;
    if (offered.includes(item.move)) this.moves.push(item.move);
    else this.rejected.push({ text: item.move, reason: 'unavailable' });
  }
}

/**
 * Sorts a reply's lines into lists, and finds the plan among them. A reply that opens with a list, bare or headed as its
 * choice, has opened with its plan. In any other, the plan is the last list that is not set aside by its heading.
 */
export class Lists {
  /** The opening list is over, and stands. */
  settled = false;
  private opening: List | null = null;
  private current: List | null = null;
  private best: List | null = null;
  /** The latest prose since the last item, and how many lines of prose there have been in all. */
  private prose: ProseLine | null = null;
  private proseLines = 0;
  private afterGap = false;
  private secondThoughts = false;

  constructor(private readonly offered: readonly Move[]) {}

  /** The list that opened the reply, while it is plainly the plan. */
  get standing(): List | null {
    return this.opening?.doubted || this.secondThoughts ? null : this.opening;
  }

  get afterProse(): boolean {
    return this.prose !== null;
  }

  add(line: Line): void {
    if (line.kind === 'blank') this.afterGap = true;
    else if (line.kind === 'prose') this.addProse(line);
    else this.addItems(line);
  }

  /** `cutShort`: a list that the model had moved on from was only a step in its thinking. */
  plan(cutShort: boolean): List | null {
    const isLastWord = (list: List): boolean => list === this.current && !this.prose;
    const best = better(this.best, this.current);
    return cutShort && best && best !== this.opening && best.stance !== 'chosen' && !isLastWord(best) ? null : best;
  }

  private addProse(line: ProseLine): void {
    const list = this.current;
    this.proseLines++;
    this.prose = line;
    if (list && line.indent <= list.last.indent) {
      const reconsiders = hasSecondThoughts(line.text);
      this.secondThoughts ||= reconsiders;
      // Numbered moves often have a paragraph each, and bullets a line each.
      const explainsItem = list.last.marker === 'number' || (!this.afterGap && !list.tight && line.stance === null);
      const goesOn = list.last.marker === 'label' ? !reconsiders : explainsItem && list.stance !== 'not-chosen';
      if (!goesOn) this.endList();
    }
    this.afterGap = false;
  }

  private addItems(line: ItemsLine): void {
    const { current, prose, afterGap } = this;
    if (!current || !explainsItem(current, line)) {
      const list = current && this.continues(current, line) ? current : this.startList(line);
      if (this.settled) return;
      list.tight ||= !afterGap && (list.lines > 0 ? !prose : list.stance === 'not-chosen');
      list.lines++;
      list.last = { ...line, indent: Math.min(line.indent, list.last.indent) };
      for (const item of line.items) list.add(item, this.offered);
      this.settled = list === this.standing && list.full;
    }
    this.prose = null;
    this.afterGap = false;
  }

  private continues({ last, stance, tight, doubted }: List, line: ItemsLine): boolean {
    const apart = this.afterGap || this.prose !== null;
    if (line.marker === 'json' || last.marker === 'json')
      return line.marker === last.marker && line.stance === last.stance;
    if (line.number !== null && last.number !== null) return line.number > last.number || !apart;
    if (line.indent < last.indent - 1 || (stance === 'not-chosen' && tight && this.afterGap)) return false;
    if (line.marker === 'label' && last.marker !== 'label') return !(apart || doubted || stance === 'not-chosen');
    return line.marker === last.marker || !apart;
  }

  private startList(line: ItemsLine): List {
    const isFirst = !this.current && !this.best;
    this.endList();
    const list = new List(line.stance ?? this.prose?.stance ?? null, line);
    const opens =
      this.proseLines === 0 ? list.stance !== 'unclear' : this.proseLines === 1 && this.prose?.stance === 'chosen';
    if (isFirst && opens && !this.opening) this.opening = list;
    if (!this.settled) this.current = list;
    return list;
  }

  private endList(): void {
    const list = this.current;
    if (list) this.settled = list === this.standing && list.moves.length > 0;
    this.best = better(this.best, list);
    this.current = null;
  }
}

/** A deeper item gives the reason for the move above it, unless it is only a name that is indented by mistake. */
function explainsItem({ last, namesMove }: List, line: ItemsLine): boolean {
  const isName = line.marker === last.marker && line.items.every((item) => item.kind === 'move' && !item.explained);
  return namesMove && line.indent > last.indent + 1 && !isName;
}

function better(earlier: List | null, later: List | null): List | null {
  if (!later || later.stance === 'not-chosen') return earlier;
  if (!earlier?.namesMove) return later;
  if (later.stance === 'chosen') return later.namesMove || earlier.stance !== 'chosen' ? later : earlier;
  const isAfterthought = !later.namesMove || (later.stance === 'unclear' && earlier.stance === 'chosen');
  const repeats = later.explained && later.moves.every((move) => earlier.moves.includes(move));
  const explainsEarlier = repeats && !earlier.doubted && earlier.stance !== 'unclear';
  return isAfterthought || explainsEarlier ? earlier : later;
}
