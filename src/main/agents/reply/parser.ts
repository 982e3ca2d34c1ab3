import type { Rejection } from '../../../shared/match';
import { type Move, type MoveSet, moveNames } from '../../../shared/moves';
import { passagesOf } from '../../../shared/reasoning';
import { LineReader, MAX_LINE_CHARACTERS } from './lines';
import { Lists } from './lists';
import { type MoveNames, namesOf } from './move-names';
import { soundsLikeRefusal } from './refusal';
import { isRemark } from './remarks';

/** What follows is a turn that the model has made up for someone else. */
export const END_OF_TURN =
  /<\|(?:im_end|eot_id|end|endoftext|return|user)\|>|<end_of_turn>|(?<!<s>.*)<\/s>|\[INST\]|^(?:user|human):/i;

export interface ParsedReply {
  moves: Move[];
  rejected: Rejection[];
  refusal: boolean;
}

interface ParseOptions {
  moveSet: MoveSet;
  offered?: readonly Move[];
  startsInReasoning?: boolean;
}

/** Reads a reply as it streams. Only whole lines count, so the result is the same however the text is cut. */
export class ReplyParser {
  /** The moves that are known to be chosen. It only grows, and is replaced if the model takes its plan back. */
  moves: Move[] = [];
  rejected: Rejection[] = [];
  private readonly names: MoveNames;
  private readonly offered: readonly Move[];
  private reader: LineReader;
  private lists: Lists;
  private unfinishedLine = '';
  private inReasoning: boolean;
  private sawReasoningTag = false;
  private answer = '';
  private turnOver = false;

  constructor({ moveSet, offered = moveNames(moveSet), startsInReasoning = false }: ParseOptions) {
    const names = namesOf(moveSet);
    this.names = names;
    this.offered = offered;
    this.inReasoning = startsInReasoning;
    this.reader = new LineReader(names);
    this.lists = new Lists(offered);
  }

  /** Nothing that follows can add a move. */
  get finished(): boolean {
    return this.turnOver || this.lists.settled;
  }

  /** There are moves, and the model is now talking about them. */
  get inAfterword(): boolean {
    if (this.moves.length === 0 || this.inReasoning) return false;
    if (this.finished) return true;
    if (!this.lists.standing) return false;
    return this.unfinishedLine === '' ? this.lists.afterProse : this.reader.startsAsProse(this.unfinishedLine);
  }

  push(chunk: string): void {
    for (const [place, piece] of chunk.replaceAll('\r', '').split('\n').entries()) {
      if (place > 0) this.takeLine();
      this.unfinishedLine += piece;
      if (!this.inReasoning && isRemark(this.unfinishedLine)) {
        this.endAtRemark();
        continue;
      }
      if (!piece.includes(',')) continue;
      const wholePlan = (): string | null => this.reader.wholePlanAtStart(this.unfinishedLine);
      for (let plan = wholePlan(); plan; plan = wholePlan()) this.takeLine(plan.length);
    }
  }

  /** `cutShort`: the last line may be half a name, which is no invention of the model's. */
  end(cutShort = false): ParsedReply {
    const lastLine = this.unfinishedLine.trim();
    this.takeLine();
    this.choose(cutShort && !this.turnOver);
    const refusal = this.moves.length === 0 && soundsLikeRefusal(this.answer);
    const isHalfWritten = ({ text }: Rejection): boolean => cutShort && lastLine.endsWith(text);
    this.rejected = refusal ? [] : this.rejected.filter((rejection) => !isHalfWritten(rejection));
    return { moves: this.moves, rejected: this.rejected, refusal };
  }

  private takeLine(length = this.unfinishedLine.length): void {
    const line = this.outsideReasoning(this.unfinishedLine.slice(0, length)).slice(0, MAX_LINE_CHARACTERS);
    this.unfinishedLine = this.unfinishedLine.slice(length);
    if (this.finished || isRemark(line)) return;
    const [visible = '', afterTurn] = line.split(END_OF_TURN, 2);
    if (this.answer.length < MAX_LINE_CHARACTERS) this.answer += `${visible}\n`;
    for (const part of this.reader.read(visible)) if (!this.lists.settled) this.lists.add(part);

    this.turnOver = afterTurn !== undefined && this.answer.trim() !== '';
    const { standing } = this.lists;
    if (this.turnOver) this.choose(false);
    else if (standing) this.show(standing);
  }

  /** Remarks come last, so the plan before one need not wait for the reply's end. */
  private endAtRemark(): void {
    if (this.finished || !this.lists.plan(false)?.moves.length) return;
    this.turnOver = true;
    this.choose(false);
  }

  private outsideReasoning(line: string): string {
    let visible = '';
    for (const passage of passagesOf(line)) {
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
    return visible;
  }

  private choose(cutShort: boolean): void {
    this.show(this.lists.plan(cutShort) ?? { moves: [], rejected: [] });
  }

  private show({ moves, rejected }: Omit<ParsedReply, 'refusal'>): void {
    const goesOn = this.moves.every((move, place) => move === moves[place]);
    if (goesOn) this.moves.push(...moves.slice(this.moves.length));
    else this.moves = [...moves];
    this.rejected = [...rejected];
  }

  /** A closing tag with no opening one shows that everything so far was reasoning. */
  private startOver(): void {
    this.moves = [];
    this.rejected = [];
    this.reader = new LineReader(this.names);
    this.lists = new Lists(this.offered);
    this.answer = '';
    this.turnOver = false;
  }
}
