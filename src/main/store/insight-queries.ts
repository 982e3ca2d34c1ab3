import type { GameBoardId, InsightRow, Insights, Quote } from '../../shared/boards';
import type { ClockMode } from '../../shared/match';
import type { Rating } from '../../shared/standings';
import { compareClocks } from '../league/insights/clocks';
import { ratio, styleOf } from '../league/insights/style';
import { medianReaction } from '../league/insights/totals';
import { standingsOf } from '../league/ratings/standings';
import { fightersOn } from './board-queries';
import type { QuoteKind } from './running-totals';
import { currentScoreboard } from './scoreboards';
import { allRows, type Database } from './sql';

const QUOTES_SHOWN = 6;

function ratingsOn(db: Database, id: GameBoardId): Map<number, Rating> {
  const standings = standingsOf(currentScoreboard(db, id));
  return new Map(standings.map(({ key, rating, low, high, group }) => [key, { rating, low, high, group }]));
}

function commonestQuotes(db: Database, totalsId: number, kind: QuoteKind): Quote[] {
  const sql = 'SELECT text, count FROM quotes WHERE totals_id = ? AND kind = ? ORDER BY count DESC, text LIMIT ?';
  return allRows(db, sql, totalsId, kind, QUOTES_SHOWN);
}

/** Rows are in the leaderboard's order. */
export function readInsights(db: Database, id: GameBoardId): Insights {
  const ratings: Record<ClockMode, Map<number, Rating>> = {
    live: ratingsOn(db, { ...id, clock: 'live' }),
    paused: ratingsOn(db, { ...id, clock: 'paused' }),
  };
  const onBoard = new Map(fightersOn(db, id).map((fighter) => [fighter.id, fighter]));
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
      inventions: commonestQuotes(db, totalsId, 'inventions'),
      refusalRate: ratio(totals.refusals, totals.replies),
      refusals: commonestQuotes(db, totalsId, 'refusals'),
      style: styleOf(totals),
    }),
  );
  const onBoth = fighters.flatMap(({ id: fighter, key, name, kind }) => {
    const [live, paused] = [ratings.live.get(fighter), ratings.paused.get(fighter)];
    return live && paused ? { key, name, kind, live, paused } : [];
  });
  return { id, rows, clocks: compareClocks(onBoth) };
}
