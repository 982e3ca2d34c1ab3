import type { Move, MoveSet } from '../../../shared/moves';

const LEADING_VERB = /^(?:(?:first|then|next|finally),? )?(?:(?:use|perform|execute|do) (?:an? |the )?)?/i;
const THROWN = /^throw (?:an? |the |another )?/i;

/** What may follow a name without turning it into another one, such as "Fireball Storm" or "Low Kick+Block". */
const PUNCTUATION = /^(?:$| ?[.,:;!([{=#|<>→—–。、\p{Extended_Pictographic}]| -| [^\p{Script=Latin}\d+?]|->)/u;
const LINKING_WORD =
  /^ (?:to|towards?|because|since|so|as|if|when|while|once|for|and|then|in|into|at|on|over|under|through|out|back|low|high|before|after|until|from|with|against|again|now|first|next|twice|\w+ly|x\d|\dx)\b/i;
/** The name is used as a verb, which a model also does when it only thinks aloud. */
const OBJECT = /^ (?:him|them|his|her|their|the|that|any|it|incoming)\b/i;
/** The name is the subject of a sentence or a question, such as "Block is too slow". */
const SENTENCE = /^ ?\?|^ (?:is|was|would|will|won't|can't|\p{Ll}+s)\b|^ \p{Ll}+(?: \S+){2}/u;
const DENIAL = /^(?:don['’]?t|do not|not?|never|avoid|skip)\b/i;
const REFUSED = /(?:^|[,.;:(—–-]) ?(?:no|nope|not now|avoid|skip|rejected|don['’]?t)[.!)]*$/i;
const MISGIVING = /\b(?:too|but|not|\w+n't|unsafe|risky|slow|bad|would|could|might|maybe|opponent's)\b|\?/i;

/** One item of a list. A `remark` speaks of a move without choosing it, and is no invention either. */
export type Item =
  | { kind: 'move'; move: Move; explained: boolean; doubted: boolean }
  | { kind: 'remark' }
  | { kind: 'unknown'; text: string };

const squash = (name: string): string => name.toLowerCase().replace(/[\s_.'’-]/g, '');

/** Finds one character's moves in text, however they are spelled. A near miss is never guessed. */
export class MoveNames {
  private readonly byName: ReadonlyMap<string, Move>;
  private readonly leadingName: RegExp;

  constructor(moves: readonly { name: Move; aliases?: readonly string[] }[]) {
    this.byName = new Map(
      moves.flatMap(({ name, aliases = [] }) =>
        [name, ...aliases].map((spelling) => [squash(spelling), name] as const),
      ),
    );
    // Longest first, so that "Hurricane Kick" is not read as "Hurricane". Spacing may vary: "Mega Punch", "move_closer".
    const pattern = [...this.byName.keys()]
      .sort((first, second) => second.length - first.length)
      .map((name) => [...name].map((letter) => letter.replace(/[+()?*]/, '\\$&')).join("[ _.'’-]{0,2}"))
      .join('|');
    this.leadingName = new RegExp(`^(?:${pattern})(?![\\p{Script=Latin}\\d])`, 'iu');
  }

  /** The move that is the whole text. */
  readonly exact = (text: string): Move | undefined => this.byName.get(squash(text));

  read(item: string): Item {
    const bare = item.replace(LEADING_VERB, '');
    // "Throw a Fireball" is no throw.
    const text = this.leadingName.test(bare.replace(THROWN, '')) ? bare.replace(THROWN, '') : bare;
    const name = this.leadingName.exec(text)?.[0] ?? '';
    const move = this.exact(name);
    if (!move) return DENIAL.test(item) ? { kind: 'remark' } : { kind: 'unknown', text: item };
    const rest = text.slice(name.length);
    if (REFUSED.test(rest)) return { kind: 'remark' };
    const isVerb = OBJECT.test(rest);
    if (isVerb || PUNCTUATION.test(rest) || LINKING_WORD.test(rest)) {
      return { kind: 'move', move, explained: /\p{L}/u.test(rest), doubted: isVerb || MISGIVING.test(rest) };
    }
    return SENTENCE.test(rest) ? { kind: 'remark' } : { kind: 'unknown', text: item };
  }
}

/** Each compiles a pattern, which is too slow to do for every reply. */
const NAMES = new WeakMap<MoveSet, MoveNames>();

export function namesOf(moveSet: MoveSet): MoveNames {
  const names = NAMES.get(moveSet) ?? new MoveNames(moveSet);
  NAMES.set(moveSet, names);
  return names;
}
