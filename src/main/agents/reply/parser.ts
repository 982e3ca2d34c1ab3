import type { Rejection } from '../../../shared/match';
import { MAX_PLAN_MOVES, MOVES, type Move } from '../../../shared/moves';
import { passagesOf } from '../../../shared/reasoning';
import { type Line, LineReader, MAX_LINE_CHARACTERS, startsAsProse, wholePlanAtStart } from './lines';
import { exactMove, leadingMove } from './move-names';
import { soundsLikeRefusal } from './refusal';

const MAX_REJECTIONS = 12;
const MAX_REJECTION_CHARACTERS = 120;

export interface ParsedReply {
  moves: Move[];
  rejected: Rejection[];
  refusal: boolean;
}

interface ParseOptions {
  offered?: readonly Move[];
  startsInReasoning?: boolean;
}

/** Reads a reply as it streams. Only whole lines count, so the result is the same however the text is cut. */
export class ReplyParser {
  moves: Move[] = [];
  rejected: Rejection[] = [];
  private readonly offered: readonly Move[];
  private reader = new LineReader();
  private unfinishedLine = '';
  private inReasoning: boolean;
  private sawReasoningTag = false;
  private answer = '';
  private list: { indent: number; numbered: boolean } | null = null;
  private previous: Line['kind'] = 'items';
  private inRemarks = false;
  private closed = false;

  constructor({ offered = MOVES, startsInReasoning = false }: ParseOptions = {}) {
    this.offered = offered;
    this.inReasoning = startsInReasoning;
  }

  /** Nothing that follows can add a move. */
  get finished(): boolean {
    return this.closed || (this.previous === 'blank' && this.list?.numbered === false && this.inAfterword);
  }

  /** There are moves, and the model is now talking about them. */
  get inAfterword(): boolean {
    if (this.moves.length === 0 || this.inReasoning) return false;
    if (this.closed || (this.previous === 'prose' && this.unfinishedLine === '')) return true;
    return startsAsProse(this.unfinishedLine);
  }

  push(chunk: string): void {
    for (const [place, piece] of chunk.replaceAll('\r', '').split('\n').entries()) {
      if (place > 0) this.takeLine();
      this.unfinishedLine += piece;
      if (!piece.includes(',')) continue;
      for (let plan = wholePlanAtStart(this.unfinishedLine); plan; plan = wholePlanAtStart(this.unfinishedLine)) {
        this.takeLine(plan.length);
      }
    }
  }

  /** `cutShort`: the last line may be half a name, which is no invention of the model's. */
  end(cutShort = false): ParsedReply {
    const rejectedBefore = this.rejected.length;
    this.takeLine();
    if (cutShort) this.rejected = this.rejected.slice(0, rejectedBefore);
    const refusal = this.moves.length === 0 && soundsLikeRefusal(this.answer);
    return { moves: this.moves, rejected: this.rejected, refusal };
  }

  private takeLine(length = this.unfinishedLine.length): void {
    const rawLine = this.unfinishedLine.slice(0, length);
    this.unfinishedLine = this.unfinishedLine.slice(length);
    let visible = '';
    for (const passage of passagesOf(rawLine)) {
      if (passage.kind === 'text') {
        if (!this.inReasoning) visible += passage.text;
        continue;
      }
      if (passage.kind === 'close' && !this.sawReasoningTag) {
        this.startOver();
        visible = '';
      }
      this.sawReasoningTag = true;
      this.inReasoning = passage.kind === 'open';
    }
    if (this.closed) return;
    if (this.answer.length < MAX_LINE_CHARACTERS) this.answer += `${visible.slice(0, MAX_LINE_CHARACTERS)}\n`;

    const line = this.reader.read(visible);
    if (line.kind === 'prose') this.inRemarks = line.announcesRemarks;
    else if (line.kind === 'blank') this.inRemarks &&= this.previous !== 'items';
    else this.takeItems(line);
    // Numbered moves often have a paragraph each. After bullets, a second list would only repeat the first.
    const afterBullets = this.moves.length > 0 && this.list?.numbered === false;
    if (line.kind === 'prose' && afterBullets && line.indent <= (this.list?.indent ?? 0)) {
      this.closed = line.heading || this.previous === 'blank';
    }
    this.previous = line.kind;
  }

  private takeItems({ items, indent, numbered }: Extract<Line, { kind: 'items' }>): void {
    // "Fireball is coming" under "Situation:" is neither a move nor an invention.
    this.inRemarks &&= !items.every(exactMove);
    if (this.inRemarks) return;
    const explainsAMove = this.list !== null && indent > this.list.indent + 1;
    for (const text of items) {
      const move = leadingMove(text);
      if (move && this.offered.includes(move)) {
        this.moves.push(move);
        this.list ??= { indent, numbered };
      } else if (move) {
        this.rejected.push({ text: move, reason: 'unavailable' });
      } else if (text !== '' && !explainsAMove && !text.endsWith(':')) {
        this.rejected.push({ text: text.slice(0, MAX_REJECTION_CHARACTERS), reason: 'unknown' });
      }
      this.closed = this.moves.length === MAX_PLAN_MOVES || this.rejected.length === MAX_REJECTIONS;
      if (this.closed) return;
    }
  }

  /** A closing tag with no opening one shows that everything so far was reasoning. */
  private startOver(): void {
    this.moves = [];
    this.rejected = [];
    this.reader = new LineReader();
    this.answer = '';
    this.list = null;
    this.inRemarks = false;
    this.closed = false;
  }
}
