import { describeOmissions } from '../../../shared/board-edits';
import { boardTitle, type ClockComparison, type InsightRow, type Insights, type Quote } from '../../../shared/boards';
import { describeSpeed, speedField } from '../../../shared/display/speed-finding';
import { UNUSABLE_COLUMNS } from '../../../shared/display/unusable-replies';
import { UsageError } from '../../../shared/errors';
import { KINDS } from '../../../shared/fighter-kinds';
import { formatCount, formatMs, formatPercent, formatSigned } from '../../../shared/format';
import { type BoardFlags, boardChoiceOf } from '../board-options';
import { type Column, oneLine, table } from '../output';
import type { Session } from '../session';

const QUOTES_SHOWN = 3;
const QUOTE_CHARACTERS = 60;

const share = (value: number | null): string => (value === null ? '–' : formatPercent(value));
const NAME: Column<{ name: string }> = { title: 'Fighter', cell: ({ name }) => name };

const STYLE_COLUMNS: Column<InsightRow>[] = [
  NAME,
  { title: 'Rating', cell: ({ rating }) => Math.round(rating.rating), right: true },
  { title: 'Reaction', cell: ({ reactionMs }) => formatMs(reactionMs), right: true },
  { title: 'Style', cell: ({ style }) => style.label },
  { title: 'Aggression', cell: ({ style }) => share(style.aggression), right: true },
  { title: 'Blocking', cell: ({ style }) => share(style.blocking), right: true },
  { title: 'Repetition', cell: ({ style }) => share(style.repetition), right: true },
  { title: 'Hit rate', cell: ({ style }) => share(style.hitRate), right: true },
];

const CLOCK_COLUMNS: Column<ClockComparison>[] = [
  NAME,
  { title: 'Live', cell: ({ live }) => Math.round(live), right: true },
  { title: 'Paused', cell: ({ paused }) => Math.round(paused), right: true },
  { title: 'Gain', cell: ({ live, paused, clear }) => formatSigned(paused - live) + (clear ? '' : ', may be chance') },
];

function quoted(quotes: readonly Quote[]): string {
  const shortened = (text: string): string =>
    text.length > QUOTE_CHARACTERS ? `${text.slice(0, QUOTE_CHARACTERS)}…` : text;
  return quotes
    .slice(0, QUOTES_SHOWN)
    .map(({ text, count }) => `"${shortened(text)}" ×${formatCount(count)}`)
    .join(', ');
}

function section<Row>(title: string, columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  return rows.length > 0 ? [`${title}\n${table(columns, rows)}`] : [];
}

function insightsText(insights: Insights, speed: string | null): string {
  const { id, rows, clocks } = insights;
  const heading = oneLine([`${boardTitle(id)}.`, ...describeOmissions(insights)].join(' '));
  if (rows.length === 0) return `${heading} No rated match is on this board. \`ringside fight\` plays one.`;
  const models = rows.filter(({ kind }) => KINDS[kind].replies);
  const unusable = [NAME, ...UNUSABLE_COLUMNS.map((column) => ({ ...column, right: true }))];
  const quoting = (title: string, rate: 'inventionRate' | 'refusalRate', quotes: 'inventions' | 'refusals'): string[] =>
    section<InsightRow>(
      title,
      [
        NAME,
        { title: 'Share', cell: (row) => share(row[rate]), right: true },
        { title: 'Most often', cell: (row) => quoted(row[quotes]) },
      ],
      models.filter((row) => row[rate]),
    );
  return [
    heading,
    ...(speed ? [`Speed or skill\n${speed}`] : []),
    ...section('Style', STYLE_COLUMNS, rows),
    ...section('Live against paused', CLOCK_COLUMNS, clocks),
    ...section('Unusable replies', unusable, models),
    ...quoting('Invented moves', 'inventionRate', 'inventions'),
    ...quoting('Refusals', 'refusalRate', 'refusals'),
  ].join('\n\n');
}

export async function run({ app, output }: Session, flags: BoardFlags): Promise<void> {
  const choice = boardChoiceOf(flags);
  if (choice === 'imported') {
    throw new UsageError('Imported results hold no moves or replies.', '`ringside leaderboard --imported` rates them.');
  }
  const insights = await app.boards.insights(choice);
  const { id, ...findings } = insights;
  const asked = id.clock === 'live' && insights.rows.some(({ kind }) => KINDS[kind].replies);
  const speed = asked ? describeSpeed(speedField(insights.rows)) : null;
  output.result({ board: id, speed, ...findings }, () => insightsText(insights, speed));
}
