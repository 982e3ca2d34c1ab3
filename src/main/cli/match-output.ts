import { GAMES } from '../../games/registry';
import type { RatingChange } from '../../shared/boards';
import { formatRatingChange } from '../../shared/boards';
import { headline } from '../../shared/display/match-words';
import { KINDS } from '../../shared/fighter-kinds';
import { formatCount, formatMs, formatStoredCost } from '../../shared/format';
import { type Pair, SIDES, type Side } from '../../shared/game';
import type { MatchRecord } from '../../shared/match';
import { type Column, table } from './output';

/** The recording is left out: `ringside export` writes it. */
export function matchJson({ recording: _recording, ...match }: MatchRecord): Omit<MatchRecord, 'recording'> {
  return match;
}

export function matchText(match: MatchRecord, change: Pair<RatingChange> | null = null): string {
  const { stats } = match;
  const columns: Column<Side>[] = [
    { title: 'Fighter', cell: (side) => match.fighters[side] },
    { title: 'Rounds', cell: (side) => match.roundsWon[side], right: true },
    { title: 'Damage', cell: (side) => stats[side].damageDealt, right: true },
  ];
  if (match.identities.some(({ kind }) => KINDS[kind].replies)) {
    columns.push(
      { title: 'Replies', cell: (side) => stats[side].replies, right: true },
      { title: 'Reaction', cell: (side) => formatMs(stats[side].reactionMs), right: true },
      { title: 'Tokens', cell: (side) => formatCount(stats[side].inputTokens + stats[side].outputTokens), right: true },
      { title: 'Cost', cell: (side) => formatStoredCost(stats[side], match), right: true },
    );
  }
  if (change) columns.push({ title: 'Rating', cell: (side) => formatRatingChange(change[side]) });
  return [
    [headline(match), match.reason].filter(Boolean).join('. '),
    match.frames > 0 && table(columns, SIDES),
    `Match ${match.id}: ${GAMES[match.game].title}, ${match.clock} clock, seed ${match.seed}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
