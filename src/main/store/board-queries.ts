import {
  type BoardId,
  type GameBoardId,
  type HumanRecord,
  type Leaderboard,
  MAX_PLOTTED_FIGHTERS,
  type NamedFighter,
  type RatingChange,
} from '../../shared/boards';
import { BOTS, type Identity } from '../../shared/fighter';
import { bySide, type Pair } from '../../shared/game';
import { matchesIn, type Tally } from '../../shared/standings';
import { withDistinctNames } from '../league/distinct-names';
import { ratio } from '../league/insights/style';
import { emptyTotals, medianReaction, type Totals } from '../league/insights/totals';
import { fitRatings } from '../league/ratings/bradley-terry';
import type { TracedScoreboard } from '../league/ratings/elo-history';
import { standingsOf, withRanks } from '../league/ratings/standings';
import { currentScoreboard, importedScoreboard, ON_BOARD, placeOf, scoreboardBefore } from './scoreboards';
import { allRows, type Database, firstRow, onlyRow } from './sql';

interface BoardFighter extends NamedFighter {
  id: number;
  totalsId: number;
  totals: Totals;
}

export function fightersOn(db: Database, id: GameBoardId): BoardFighter[] {
  const rows = allRows<{ id: number; totalsId: number; identity: string; totals: string }>(
    db,
    `SELECT fighter AS id, fighter_totals.id AS totalsId, identity, totals
     FROM fighter_totals JOIN fighters ON fighters.id = fighter WHERE ${ON_BOARD} ORDER BY fighter`,
    ...placeOf(id),
  );
  return withDistinctNames(
    rows.map(({ identity, totals, ...ids }) => ({ ...JSON.parse(identity), ...ids, totals: JSON.parse(totals) })),
  );
}

export function listBoards(db: Database): { id: BoardId; matches: number }[] {
  const played = allRows<GameBoardId & { matches: number }>(
    db,
    `SELECT game, clock, rules_version AS rulesVersion, sum(totals ->> 'matches') / 2 AS matches
     FROM fighter_totals AS board GROUP BY game, clock, rules_version
     ORDER BY (SELECT max(seq) FROM matches
       WHERE rated AND game = board.game AND clock = board.clock AND rules_version = board.rules_version) DESC`,
  ).map(({ matches, ...id }) => ({ id, matches }));
  const { matches } = onlyRow<{ matches: number }>(db, 'SELECT count(*) AS matches FROM imported_results');
  return matches > 0 ? [...played, { id: 'imported', matches }] : played;
}

export function readLeaderboard(db: Database, id: BoardId): Leaderboard {
  if (id === 'imported') {
    return leaderboardOf(id, importedScoreboard(db), (name) => ({
      key: name,
      name,
      kind: 'model',
      totals: emptyTotals(),
    }));
  }
  const fighters = new Map(fightersOn(db, id).map((fighter) => [fighter.id, fighter]));
  return leaderboardOf(id, currentScoreboard(db, id), (fighterId) => {
    const fighter = fighters.get(fighterId);
    if (!fighter) throw new Error(`Fighter ${fighterId} has rated matches but no totals.`);
    return fighter;
  });
}

function leaderboardOf<Key>(
  id: BoardId,
  scoreboard: TracedScoreboard<Key>,
  fighterOf: (key: Key) => NamedFighter & { totals: Totals },
): Leaderboard {
  const fit = fitRatings(scoreboard);
  const standings = standingsOf(scoreboard, fit);
  const models = standings.filter(({ key }) => fighterOf(key).kind !== 'bot');
  const modelRanks = new Map(withRanks(models, fit).map(({ key, rank }) => [key, rank]));
  // With the bots hidden, as many more fighters move up into the plots.
  const plotted = new Set(standings.slice(0, MAX_PLOTTED_FIGHTERS + BOTS.length).map(({ key }) => key));
  const rows = standings.map(({ key: boardKey, ...standing }) => {
    const { key, name, kind, totals } = fighterOf(boardKey);
    const meetings = plotted.has(boardKey) ? [...(scoreboard.contenders.get(boardKey)?.against ?? [])] : [];
    return {
      key,
      name,
      kind,
      ...standing,
      rankAmongModels: modelRanks.get(boardKey) ?? null,
      reactionMs: medianReaction(totals),
      costPerMatchUsd: ratio(totals.costUsd, totals.pricedMatches),
      history: scoreboard.historyOf(boardKey),
      against: Object.fromEntries(
        meetings.flatMap(([opponent, tally]) =>
          plotted.has(opponent.key) ? [[fighterOf(opponent.key).key, tally]] : [],
        ),
      ),
    };
  });
  return { id, matches: scoreboard.matches, rows };
}

/** Null for a match that moves no rating. Later matches make no difference to the answer. */
export function readRatingChange(db: Database, matchId: string): Pair<RatingChange> | null {
  const match = firstRow<GameBoardId & { seq: number; fighter0: number; fighter1: number; winner: 0 | 1 | null }>(
    db,
    `SELECT seq, game, clock, rules_version AS rulesVersion, fighter0, fighter1, winner
     FROM matches WHERE id = ? AND rated`,
    matchId,
  );
  if (!match) return null;
  const fighters = [match.fighter0, match.fighter1] as const;
  const scoreboard = scoreboardBefore(db, match, match.seq);

  function standings(): Pair<RatingChange['after'] | null> {
    const fit = fitRatings(scoreboard);
    return bySide((side) => {
      const contender = scoreboard.contenders.get(fighters[side]);
      if (!contender) return null;
      const { rating, low, high } = fit.of(contender.key);
      return { rating, low, high, elo: contender.elo };
    });
  }

  const before = standings();
  scoreboard.add(...fighters, match.winner);
  const [first, second] = standings();
  return (
    first &&
    second && [
      { before: before[0], after: first },
      { before: before[1], after: second },
    ]
  );
}

/** Most played first. */
export function readHumanRecords(db: Database): HumanRecord[] {
  const seat = (mine: 0 | 1): string =>
    `SELECT fighter${mine} AS player, fighter${1 - mine} AS opponent, winner = ${mine} AS won
     FROM matches WHERE has_human AND outcome != 'void'`;
  const rows = allRows<Tally & { player: string; opponent: string }>(
    db,
    `WITH records AS MATERIALIZED (
       SELECT player, opponent, total(won) AS wins, total(NOT won) AS losses, total(won IS NULL) AS draws
       FROM (${seat(0)} UNION ALL ${seat(1)}) WHERE player != opponent GROUP BY player, opponent)
     SELECT players.identity ->> 'name' AS player, opponents.identity AS opponent, wins, losses, draws
     FROM records JOIN fighters players ON players.id = player JOIN fighters opponents ON opponents.id = opponent
     WHERE players.identity ->> 'kind' = 'human' ORDER BY opponents.id`,
  );
  const opponents = [...new Set(rows.map(({ opponent }) => opponent))];
  return withDistinctNames(opponents.map((json) => ({ ...(JSON.parse(json) as Identity), json })))
    .flatMap(({ json, key, name, kind, entry }) =>
      rows
        .filter((row) => row.opponent === json)
        .map((row) => ({ ...row, opponent: { key, name, kind, spec: entry.spec } })),
    )
    .sort((a, b) => matchesIn(b) - matchesIn(a));
}
