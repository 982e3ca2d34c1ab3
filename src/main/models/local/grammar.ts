import { MAX_PLAN_MOVES, type Move } from '../../../shared/moves';
import { TRIGGERS } from '../../../shared/orders';

/** GBNF for a bulleted plan that names only these moves. */
export function planGrammar(moves: readonly Move[]): string {
  return [`root ::= line ("\\n" line){0,${MAX_PLAN_MOVES - 1}}`, `line ::= "- " (${anyOf(moves)})`].join('\n');
}

/** GBNF for standing orders. Each trigger comes once and in turn, since a small model would repeat one for ever. */
export function ordersGrammar(moves: readonly Move[], orders: 'all' | 'changes'): string {
  const lines = TRIGGERS.map((trigger) => `("- When ${trigger}: " order "\\n")`);
  // Changes begin at any one trigger. If every line were optional, the reply could be empty.
  const changes = lines.map((first, index) => [first, ...lines.slice(index + 1).map((line) => `${line}?`)].join(' '));
  return [
    `root ::= ${orders === 'all' ? lines.join(' ') : ['"No change"', ...changes].join(' | ')}`,
    'order ::= move ((" or " | ", ") move){0,2}',
    `move ::= ${anyOf(moves)}`,
  ].join('\n');
}

/** The same reply, which may then end with words for the audience. */
export function withSpeech(grammar: string): string {
  return `root ::= reply ("\\nSay: " [^\\n]{1,60})?\n${grammar.replace('root ::=', 'reply ::=')}`;
}

function anyOf(moves: readonly Move[]): string {
  return moves.map((move) => JSON.stringify(move)).join(' | ');
}
