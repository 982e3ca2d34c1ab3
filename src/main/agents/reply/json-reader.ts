import { type Stance, stanceOf } from './labels';
import type { MoveNames } from './move-names';

/** Strings in either kind of quote, since models also write Python's dictionaries. */
const TOKEN = /(?:"([^"]*)"|'([^']*)')(\s*:)?|[[\]{}]/g;
const DEEPEST = 16;

/** Finds the moves in JSON that arrives a line at a time, and that may never be valid. */
export class JsonReader {
  /** Of the latest key in each open object or array. */
  private readonly stances: Stance[] = [];
  private key = '';
  private hasChosen = false;

  constructor(private readonly names: MoveNames) {}

  get open(): boolean {
    return this.stances.length > 0;
  }

  /** The line's values that may be moves, in the model's words. */
  read(line: string): { stance: Stance; text: string }[] {
    const { stances } = this;
    const values: { stance: Stance; text: string }[] = [];
    // A tool call's arguments may be JSON inside a string.
    const unescaped = line.replace(/"(\{.*\})"/, (_, inner: string) => inner.replaceAll('\\"', '"'));
    for (const [token, double, single, colon] of unescaped.replaceAll('\\"', '').matchAll(TOKEN)) {
      const text = double ?? single;
      const inherited = stances.at(-1) ?? 'chosen';
      if (text === undefined) {
        if (']}'.includes(token)) stances.pop();
        else if (stances.length < DEEPEST) stances.push(inherited);
      } else if (colon) {
        const stance = stances.at(-2) === 'not-chosen' ? 'not-chosen' : stanceOf(text);
        stances.splice(-1, 1, stance);
        this.key = text;
      } else if (inherited === 'chosen' || (inherited === 'unclear' && this.names.exact(text))) {
        // A name is the move in `{"name": "Block"}`, and only a tool's in `{"name": "play"}`.
        const stance = this.key === 'name' ? 'chosen' : inherited;
        if (stance === 'chosen' || !this.hasChosen) values.push({ stance, text });
        this.hasChosen ||= stance === 'chosen';
      }
    }
    return values;
  }
}
