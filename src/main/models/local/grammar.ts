import { MAX_PLAN_MOVES, type Move } from '../../../shared/moves';

/** GBNF for a bulleted plan that names only these moves. */
export function planGrammar(moves: readonly Move[]): string {
  return [
    `root ::= line ("\\n" line){0,${MAX_PLAN_MOVES - 1}}`,
    `line ::= "- " (${moves.map((move) => JSON.stringify(move)).join(' | ')})`,
  ].join('\n');
}
