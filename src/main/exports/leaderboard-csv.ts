import { boardTitle, type Leaderboard, type LeaderboardRow } from '../../shared/boards';
import { type Columns, csvHeader, csvRows, decimal, dollars } from './csv';

export function leaderboardCsv(board: Leaderboard): string {
  const columns: Columns<LeaderboardRow> = {
    place: ({ place }) => place,
    rank: ({ rank }) => rank,
    worst_place: ({ worstPlace }) => worstPlace,
    fighter: ({ name }) => name,
    fighter_key: ({ key }) => key,
    kind: ({ kind }) => kind,
    rating: ({ rating }) => decimal(rating),
    low: ({ low }) => decimal(low),
    high: ({ high }) => decimal(high),
    elo: ({ elo }) => decimal(elo),
    wins: ({ wins }) => wins,
    losses: ({ losses }) => losses,
    draws: ({ draws }) => draws,
    voids: ({ voids }) => voids,
    reaction_ms: ({ reactionMs }) => decimal(reactionMs),
    cost_per_match_usd: ({ costPerMatchUsd }) => dollars(costPerMatchUsd),
    group: ({ group }) => group + 1,
    board: () => boardTitle(board.id),
    tournament: () => board.tournament,
    board_matches_left_out: () => board.leftOut ?? 0,
  };
  return csvHeader(columns) + csvRows(columns, board.rows);
}
