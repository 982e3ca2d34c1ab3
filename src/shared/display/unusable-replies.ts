import type { InsightRow } from '../boards';
import { formatCount, formatPercent } from '../format';
import { UNUSABLE_CAUSES, type UnusableCause } from '../match';

const CAUSES: Readonly<Record<UnusableCause, { title: string; hint: string }>> = {
  refused: { title: 'Refused', hint: 'The model declined to fight' },
  filtered: { title: 'Filtered', hint: 'The provider withheld the reply' },
  cutOff: { title: 'Cut off', hint: 'It reached the token cap before naming a move' },
  empty: { title: 'Empty', hint: 'It ended without a word of answer' },
  noMove: { title: 'No move', hint: 'It named no move that could be played' },
};

export function unusableShare({ unusable }: InsightRow): number {
  return UNUSABLE_CAUSES.reduce((sum, cause) => sum + unusable[cause], 0);
}

const share = (value: number): string => (value === 0 ? '–' : formatPercent(value));

export const UNUSABLE_COLUMNS: readonly { title: string; hint: string; cell(row: InsightRow): string }[] = [
  { title: 'Replies', hint: 'Those that ran to their end', cell: ({ replies }) => formatCount(replies) },
  { title: 'Unusable', hint: 'Those that gave no move', cell: (row) => formatPercent(unusableShare(row)) },
  ...UNUSABLE_CAUSES.map((cause) => ({ ...CAUSES[cause], cell: (row: InsightRow) => share(row.unusable[cause]) })),
];
