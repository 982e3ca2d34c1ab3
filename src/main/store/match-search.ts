import { conditionsKey } from '../../shared/conditions';
import type { MatchFilter } from '../../shared/match-query';
import { fightersCalled, foldedName, type StoredFighter, storedFighters } from './edit-queries';
import type { Database } from './sql';

const MAX_SEARCH_TERMS = 12;
/** A word, or a name in quotes, which may be curly or still open. */
const TERM = /(winner:\s*)?(?:["“”]([^"“”]*)["“”]?|(\S+))/gi;
const VERSUS = /^(?:vs?\.?|versus)$/;
const DATE = /^(\d{4})-(\d\d)(?:-(\d\d))?$/;

export type Condition = [sql: string, ...values: string[]];

interface Term {
  text: string;
  exact: boolean;
  won: boolean;
}

function joined(operator: 'AND' | 'OR', conditions: readonly Condition[]): Condition {
  const sql = conditions.map(([each]) => `(${each})`).join(` ${operator} `);
  return [sql || 'TRUE', ...conditions.flatMap(([, ...values]) => values)];
}

function termsIn(text: string): Term[] {
  return [...text.matchAll(TERM)]
    .map(([, won, quoted, word]) => ({ text: quoted ?? word?.toLowerCase() ?? '', exact: !word, won: !!won }))
    .filter((term) => term.text !== '')
    .slice(0, MAX_SEARCH_TERMS);
}

/** The day or month in local time, as lists show it. */
function startedIn(text: string): Condition[] {
  const [, year, month, day] = DATE.exec(text) ?? [];
  const at = (more: number): Date =>
    new Date(Number(year), Number(month) - 1 + (day ? 0 : more), day ? Number(day) + more : 1);
  if (!year || at(0).getMonth() !== Number(month) - 1) return [];
  return [['started_at >= ? AND started_at < ?', at(0).toISOString(), at(1).toISOString()]];
}

export function conditionOf(db: Database, filter: MatchFilter): Condition {
  let fighters: StoredFighter[] | undefined;

  function isCalled(column: string, { text, exact }: Term): Condition {
    fighters ??= storedFighters(db);
    const found = exact
      ? fightersCalled(fighters, text)
      : fighters.filter(({ name }) => foldedName(name).includes(foldedName(text)));
    return [`${column} IN (SELECT value FROM json_each(?))`, JSON.stringify(found.map(({ id }) => id))];
  }

  function anywhere(term: Term): Condition {
    if (term.won) return isCalled('CASE winner WHEN 0 THEN fighter0 WHEN 1 THEN fighter1 END', term);
    if (term.exact) return joined('OR', [isCalled('fighter0', term), isCalled('fighter1', term)]);
    return joined('OR', [['instr(search_text, ?)', term.text], ...startedIn(term.text)]);
  }

  /** The terms on either side of "vs" name the two corners. A tournament's name may hold the word too. */
  function searchFor(terms: Term[]): Condition {
    const everyTerm = joined('AND', terms.map(anywhere));
    const at = terms.findIndex(({ text, exact, won }) => !exact && !won && VERSUS.test(text));
    if (at < 0) return everyTerm;
    const [left, right] = [terms[at - 1], terms[at + 1]];
    const others = terms.filter((_, place) => place !== at).map(anywhere);
    if (!left || !right) return joined('AND', others);
    const seated = (first: Term, second: Term): Condition =>
      joined('AND', [isCalled('fighter0', first), isCalled('fighter1', second)]);
    const facing = joined('OR', [seated(left, right), seated(right, left)]);
    const inName: Condition = ['instr(lower(series_name), ?)', `${left.text} ${terms[at]?.text} ${right.text}`];
    return joined('AND', [joined('OR', [facing, inName]), ...others]);
  }

  const { text = '', fighters: named = [], winner, board } = filter;
  const equals: [sql: string, value: string | undefined][] = [
    ['game = ?', filter.game],
    ['clock = ?', filter.clock],
    ['outcome = ?', filter.outcome],
    ['series_name = ?', filter.series],
    ['rated AND board = (SELECT id FROM boards WHERE conditions = ?)', board && conditionsKey(board)],
  ];
  const exactly = (name: string, won = false): Condition => anywhere({ text: name, exact: true, won });
  return joined('AND', [
    ...equals.flatMap(([sql, value]): Condition[] => (value === undefined ? [] : [[sql, value]])),
    ...named.map((name) => exactly(name)),
    ...(winner === undefined ? [] : [exactly(winner, true)]),
    searchFor(termsIn(text)),
  ]);
}
