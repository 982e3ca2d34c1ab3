import {
  type BoardId,
  type HumanRecord,
  type Leaderboard,
  MAX_PLOTTED_FIGHTERS,
  type NamedFighter,
  type RatingChange,
} from '../../../shared/boards';
import { BOTS } from '../../../shared/fighter';
import { KINDS } from '../../../shared/fighter-kinds';
import { bySide, type Pair } from '../../../shared/game';
import { groupBy } from '../../../shared/group-by';
import { matchesIn } from '../../../shared/standings';
import { withDistinctNames } from '../distinct-names';
import { ratio } from '../insights/style';
import { emptyTotals, medianReaction, type Totals } from '../insights/totals';
import { fitRatings } from '../ratings/bradley-terry';
import type { TracedScoreboard } from '../ratings/elo-history';
import { standingsOf, withPlaces } from '../ratings/standings';
import { currentScoreboard, fightersOn, type StoredResults, scoreboardOf } from './results';

export function readLeaderboard(results: StoredResults, id: BoardId): Leaderboard {
  if (id === 'imported') {
    return leaderboardOf(id, scoreboardOf(results.imported()), (name) => ({
      key: name,
      name,
      kind: 'model',
      totals: emptyTotals(),
      voids: 0,
    }));
  }
  const fighters = fightersOn(results, id);
  const voids = results.voids(id);
  return leaderboardOf(id, currentScoreboard(results, id), (fighterId) => {
    const fighter = fighters.get(fighterId);
    if (!fighter) throw new Error(`Fighter ${fighterId} has rated matches but no totals.`);
    return { ...fighter, voids: voids.get(fighterId) ?? 0 };
  });
}

function leaderboardOf<Key>(
  id: BoardId,
  scoreboard: TracedScoreboard<Key>,
  fighterOf: (key: Key) => NamedFighter & { totals: Totals; voids: number },
): Leaderboard {
  const fit = fitRatings(scoreboard);
  const standings = standingsOf(scoreboard, fit);
  const models = standings.filter(({ key }) => !KINDS[fighterOf(key).kind].scripted);
  const modelPlaces = new Map(
    withPlaces(models, fit).map(({ key, place, rank, worstPlace }) => [key, { place, rank, worstPlace }]),
  );
  // With the bots hidden, as many more fighters move up into the plots.
  const plotted = new Set(standings.slice(0, MAX_PLOTTED_FIGHTERS + BOTS.length).map(({ key }) => key));
  const rows = standings.map(({ key: boardKey, ...standing }) => {
    const { key, name, kind, totals, voids } = fighterOf(boardKey);
    const meetings = plotted.has(boardKey) ? [...(scoreboard.contenders.get(boardKey)?.matchups ?? [])] : [];
    return {
      key,
      name,
      kind,
      ...standing,
      voids,
      amongModels: modelPlaces.get(boardKey) ?? null,
      reactionMs: medianReaction(totals),
      costPerMatchUsd: ratio(totals.costUsd, totals.pricedMatches),
      costEstimated: Boolean(totals.estimates),
      history: scoreboard.historyOf(boardKey),
      against: Object.fromEntries(
        meetings.flatMap(([opponent, matchup]) =>
          plotted.has(opponent.key) ? [[fighterOf(opponent.key).key, matchup.recordAgainst(opponent)]] : [],
        ),
      ),
    };
  });
  return { id, matches: scoreboard.matches, repeats: scoreboard.repeats, rows };
}

/** Null for a match that moves no rating. Later matches make no difference to the answer. */
export function readRatingChange(results: StoredResults, matchId: string): Pair<RatingChange> | null {
  const match = results.ratedMatch(matchId);
  const [result] = match ? results.between(match.board, match.seq - 1, match.seq + 1) : [];
  if (!match || !result) return null;
  const fighters = [result[0], result[1]] as const;
  const scoreboard = scoreboardOf(results.between(match.board, 0, match.seq));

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
  scoreboard.add(...result);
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
export function readHumanRecords(results: StoredResults): HumanRecord[] {
  const byOpponent = [...groupBy(results.humanRecords(), ({ opponent }) => opponent.key).values()];
  return withDistinctNames(byOpponent.flatMap((records) => (records[0] ? { ...records[0].opponent, records } : [])))
    .flatMap(({ records, key, name, kind, entry }) =>
      records.map((record) => ({ ...record, opponent: { key, name, kind, spec: entry.spec } })),
    )
    .sort((a, b) => matchesIn(b) - matchesIn(a));
}
