import { allMovesOf } from '../../../games/registry';
import type { GameBoardId, InsightRow, Insights } from '../../../shared/boards';
import { gameRulesOf } from '../../../shared/clocks';
import { SETTINGS } from '../../../shared/conditions';
import { type ClockMode, UNUSABLE_CAUSES } from '../../../shared/match';
import type { Rating } from '../../../shared/standings';
import { compareClocks } from '../insights/clocks';
import { ratio, styleOf } from '../insights/style';
import { medianReaction, type Totals } from '../insights/totals';
import { standingsOf } from '../ratings/standings';
import { currentScoreboard, fightersOn, type StoredResults } from './results';

const QUOTES_SHOWN = 6;

function ratingsOn(results: StoredResults, id: GameBoardId): Map<number, Rating> {
  const standings = standingsOf(currentScoreboard(results, id));
  return new Map(standings.map(({ key, rating, low, high, group }) => [key, { rating, low, high, group }]));
}

/** The latest board with the same game rules and settings on that clock. */
function counterpart(results: StoredResults, id: GameBoardId, clock: ClockMode): GameBoardId {
  if (id.clock === clock) return id;
  const sameGame = results
    .boards()
    .flatMap(({ id: other }) => (other !== 'imported' && other.game === id.game ? other : []));
  const rules = gameRulesOf(id.rulesVersion);
  // An engine takes larger steps only to keep up with the live clock.
  const alike = (other: GameBoardId): boolean =>
    gameRulesOf(other.rulesVersion) === rules &&
    SETTINGS.every((name) => name === 'framesPerStep' || other[name] === id[name]);
  return sameGame.find((other) => other.clock === clock && alike(other)) ?? { ...id, clock };
}

function unusableShares({ unusable, replies }: Totals): InsightRow['unusable'] {
  return Object.fromEntries(
    UNUSABLE_CAUSES.map((cause) => [cause, ratio(unusable?.[cause] ?? 0, replies) ?? 0]),
  ) as InsightRow['unusable'];
}

/** Rows are in the leaderboard's order. */
export function readInsights(results: StoredResults, id: GameBoardId): Insights {
  const moveSet = allMovesOf(id.game);
  const ratings: Record<ClockMode, Map<number, Rating>> = {
    live: ratingsOn(results, counterpart(results, id, 'live')),
    paused: ratingsOn(results, counterpart(results, id, 'paused')),
  };
  const onBoard = fightersOn(results, id);
  const fighters = [...ratings[id.clock]].flatMap(([fighterId, rating]) => {
    const fighter = onBoard.get(fighterId);
    return fighter ? { ...fighter, rating } : [];
  });

  const rows = fighters.map(
    ({ key, name, kind, rating, totalsId, totals }): InsightRow => ({
      key,
      name,
      kind,
      matches: totals.matches,
      rating,
      reactionMs: medianReaction(totals),
      inventionRate: ratio(totals.inventions, totals.linesListed),
      inventions: results.commonestQuotes(totalsId, 'inventions', QUOTES_SHOWN),
      refusalRate: ratio(totals.refusals, totals.replies),
      refusals: results.commonestQuotes(totalsId, 'refusals', QUOTES_SHOWN),
      replies: totals.replies,
      unusable: unusableShares(totals),
      style: styleOf(totals, moveSet),
    }),
  );
  const onBoth = fighters.flatMap(({ id: fighter, key, name, kind }) => {
    const [live, paused] = [ratings.live.get(fighter), ratings.paused.get(fighter)];
    return live && paused ? { key, name, kind, live, paused } : [];
  });
  return { id, ...results.omissions(id), rows, clocks: compareClocks(onBoth) };
}
