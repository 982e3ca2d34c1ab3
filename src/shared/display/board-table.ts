import type { BoardRow, Leaderboard } from '../boards';
import { KINDS } from '../fighter-kinds';
import { formatCost, formatMs, plural } from '../format';
import { groupBy } from '../group-by';
import { formatPlaceRange, formatRecord, matchesIn, pointsIn, type Rating } from '../standings';

interface BoardColumn {
  title: string;
  text(row: BoardRow): string;
  /** What the column sorts by, best first. Null sorts last. */
  order(row: BoardRow): number | string | null;
}

/** The leaderboard's columns, for the window, the terminal and the exported page. */
export const BOARD_COLUMNS = {
  place: { title: 'Place', text: ({ place }) => `${place}`, order: ({ place }) => place },
  range: { title: 'Could be', text: formatPlaceRange, order: ({ rank, worstPlace }) => rank + worstPlace },
  name: { title: 'Fighter', text: ({ name }) => name, order: ({ name }) => name },
  rating: { title: 'Rating', text: ({ rating }) => rating.toFixed(0), order: ({ rating }) => -rating },
  interval: {
    title: '95% interval',
    text: ({ low, high }) => `${low.toFixed(0)}–${high.toFixed(0)}`,
    order: ({ low, high }) => high - low,
  },
  elo: { title: 'Elo', text: ({ elo }) => elo.toFixed(0), order: ({ elo }) => -elo },
  record: { title: 'W–L–D', text: formatRecord, order: (row) => -pointsIn(row) / matchesIn(row) },
  voids: { title: 'Voids', text: ({ voids }) => `${voids}`, order: ({ voids }) => voids },
  reaction: { title: 'Reaction', text: ({ reactionMs }) => formatMs(reactionMs), order: (row) => row.reactionMs },
  cost: {
    title: 'Cost a match',
    text: ({ kind, costPerMatchUsd, costEstimated }) =>
      KINDS[kind].scripted ? '–' : formatCost(costPerMatchUsd, costEstimated),
    order: ({ kind, costPerMatchUsd }) => (KINDS[kind].scripted ? null : costPerMatchUsd),
  },
} satisfies Record<string, BoardColumn>;
export type BoardColumnId = keyof typeof BOARD_COLUMNS;

export function sortRows<Row extends BoardRow>(rows: readonly Row[], by: BoardColumnId, reversed: boolean): Row[] {
  const { order } = BOARD_COLUMNS[by];
  return rows.toSorted((first, second) => {
    const [a, b] = [order(first), order(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const gap = typeof a === 'string' ? a.localeCompare(`${b}`, 'en', { numeric: true }) : a - Number(b);
    return reversed ? -gap : gap;
  });
}

/** Imported results hold no voids, timings or costs. */
export function columnsOf({ id }: Pick<Leaderboard, 'id'>): BoardColumnId[] {
  const all = Object.keys(BOARD_COLUMNS) as BoardColumnId[];
  return id === 'imported' ? all.filter((column) => !['voids', 'reaction', 'cost'].includes(column)) : all;
}

/** Groups that never met are shown apart. A board's only group needs no title. */
export function groupsOf<Row extends Rating>(rows: readonly Row[]): { title: string | null; rows: Row[] }[] {
  const groups = [...groupBy(rows, ({ group }) => group).values()];
  return groups.map((members, index) => ({ title: groups.length > 1 ? `Group ${index + 1}` : null, rows: members }));
}

export function describeRepeats(repeats: number): string {
  return `${plural(repeats, 'repeat')} of an identical game left out`;
}

/** Such as "12 matches". */
export function describeCount({ matches, repeats }: Pick<Leaderboard, 'matches' | 'repeats'>): string {
  return `${plural(matches, 'match', 'matches')}${repeats > 0 ? ` (${describeRepeats(repeats)})` : ''}`;
}

export const BOARD_NOTES = {
  places: 'Places go by rating. “Could be” is the range of places that the evidence allows.',
  groups: 'These groups have never met, so their ratings do not compare. One match between them joins them.',
  history: 'Classic Elo depends on the order of the matches, so it never decides a place.',
  matrix: 'How often each row beats each column. A draw is half a win.',
};

/** CSS lengths. */
export type IntervalPlace = Record<'left' | 'width' | 'dot', string>;

/** Places ratings along one scale, so that the rows' intervals can be compared by eye. */
export function intervalScale(rows: readonly Rating[]): (row: Rating) => IntervalPlace {
  const start = Math.min(...rows.map(({ low }) => low));
  const span = Math.max(...rows.map(({ high }) => high)) - start;
  const percent = (points: number): string => `${((100 * points) / span).toFixed(2)}%`;
  return ({ rating, low, high }) => ({
    left: percent(low - start),
    width: percent(high - low),
    dot: percent(rating - start),
  });
}
