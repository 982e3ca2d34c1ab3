import { headline } from '../../../shared/display/match-words';
import { formatCount, formatDateTime, plural } from '../../../shared/format';
import { jsonText } from '../../../shared/json-text';
import type { MatchSummary } from '../../../shared/match';
import { type FilterFlags, filterOf } from '../match-source';
import { type Column, table } from '../output';
import type { Session } from '../session';
import { streamOut } from '../stream-out';

const LISTED_BY_DEFAULT = 30;
const PIECE_CHARACTERS = 64_000;

function standingOf({ leftOut, rated, outcome }: MatchSummary): string {
  if (leftOut) return ' (off the boards)';
  return rated || outcome === 'void' ? '' : ' (unrated)';
}

const COLUMNS: Column<MatchSummary>[] = [
  { title: 'Match', cell: (match) => match.id },
  { title: 'Started', cell: (match) => formatDateTime(match.startedAt) },
  { title: 'Game', cell: (match) => `${match.game}, ${match.clock}` },
  { title: 'Fighters', cell: (match) => match.fighters.join(' vs ') },
  { title: 'Result', cell: (match) => headline(match) + standingOf(match) },
];

function* jsonList(matches: Iterable<MatchSummary>, limit: number): Generator<string> {
  let text = '[';
  let count = 0;
  for (const match of matches) {
    text += (count === 0 ? '' : ',') + jsonText(match);
    if (++count === limit) break;
    if (text.length < PIECE_CHARACTERS) continue;
    yield text;
    text = '';
  }
  yield `${text}]\n`;
}

export async function run({ app, signal, output }: Session, flags: FilterFlags & { limit?: number }): Promise<void> {
  const filter = filterOf(flags);
  if (output.json) return streamOut(jsonList(app.store.matches.all(filter), flags.limit ?? Infinity), signal);

  const { matches, total } = await app.store.matches.list({ ...filter, limit: flags.limit ?? LISTED_BY_DEFAULT });
  const filtered = Object.values(filter).some((value) => value !== undefined);
  if (total === 0) return output.result([], filtered ? 'No match fits.' : 'No matches yet. Try `ringside fight`.');
  const more = `The latest ${formatCount(matches.length)} of ${plural(total, 'match', 'matches')}. --limit lists more.`;
  output.result(matches, table(COLUMNS, matches) + (total > matches.length ? `\n\n${more}` : ''));
}
