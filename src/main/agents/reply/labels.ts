/** What the words over a list, before a colon or in a JSON key say of the moves that follow. */
export type Stance = 'chosen' | 'unclear' | 'not-chosen';

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words.trim().split(/\s+/).join('|')})\\b`);

/** Words are sorted by their kind, so that any heading can be judged, and not only those that we have seen. */
const NOT_CHOSEN = [
  // Denied.
  anyOf(`not no never \\w+n't cannot avoid\\w* bad worst unsafe (?<!low.)risk\\w* reject\\w* dismiss\\w* discard\\w* skip\\w*
    ruled? exclud\\w* eliminat\\w* against unavailable cons omit\\w* left.out`),
  // Only possible.
  anyOf(`if when unless otherwise could might may can options alternat\\w* candidates? choices possib\\w* available
    legal valid consider\\w* weigh\\w* ideas examples? backup fallback later predict\\w* expected watch.out beware`),
  // Past, or about the plan.
  anyOf('last previous\\w* recent\\w* past earlier history habits? used did was were why reasons? explan\\w* threats?'),
  // The opponent's. "They are far away" is only the reason for a plan.
  /^(?:(?:the|my|your|what|here|is|are|moves|that) )*(?:opponent|enemy|foe|rival|they|their|he|his|she|her)\b(?! (?:is|are)\b|'re)/,
];
const CHOSEN = anyOf(`plan moves? actions? answer response reply output final\\w* cho(?:ose|sen?|ice) pick select\\w*
  deci(?:de|sion) play go do will i'll me sequence combo this.turn`);
/** It is someone's plan, or one that may yet change, so what follows it must be heard first. */
const QUALIFIED = anyOf(`initial draft tentative preliminary (?!(?:here|that|it|let|what)'s)\\w+'s`);

/** A clause that gives a reason or an aim, such as "to punish their last move". "To avoid" alone gives none. */
const REASON =
  /\b(?:to|since|because|as|given|based on|after|against|for|considering|weighing)(?: [^ ,;.]+){2}[^,;.]*/g;
const CLAUSE_END = /[,;.!?—]| - |\bso\b/;

const SECOND_THOUGHTS = anyOf(
  'wait actually instead however but final\\w* revis\\w* correct\\w* choose second.thought',
);

export function stanceOf(label: string): Stance {
  const words = label
    .replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ')
    .toLowerCase()
    .replaceAll('’', "'");
  const aside = /\((.*?)\)/g;
  const clauses = words.replace(REASON, '').replace(aside, ' $1').split(CLAUSE_END);
  const clause = (clauses.findLast((each) => /\p{L}/u.test(each)) ?? '').replace(/[^\p{L}\d']+/gu, ' ').trim();
  if (NOT_CHOSEN.some((kind) => kind.test(clause))) return 'not-chosen';
  return CHOSEN.test(clause) && !QUALIFIED.test(clause) ? 'chosen' : 'unclear';
}

/** The model may be about to take back the list before this text. */
export function hasSecondThoughts(text: string): boolean {
  return SECOND_THOUGHTS.test(text.toLowerCase());
}
