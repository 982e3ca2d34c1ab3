import { useVirtualizer } from '@tanstack/react-virtual';
import { Crown } from 'lucide-react';
import { type JSX, useEffect, useRef } from 'react';
import { GAMES } from '../../games/registry';
import { headline } from '../../shared/display/match-words';
import { formatDateTime } from '../../shared/format';
import type { Side } from '../../shared/game';
import type { MatchSummary } from '../../shared/match';
import type { MatchPage } from '../../shared/match-query';
import { navigate } from '../navigation';
import { Badge } from '../ui/badge';
import { classes } from '../ui/classes';
import { useMatchFilter } from './match-filter';

const ROW_HEIGHT = 48;
const ROWS_PER_STEP = 60;
/** The step in view, the one before it and the two after. */
export const ROWS_LOADED = 4 * ROWS_PER_STEP;

export function offsetFor(scrollTop: number): number {
  return Math.max(0, Math.floor(scrollTop / ROW_HEIGHT / ROWS_PER_STEP) - 1) * ROWS_PER_STEP;
}

function Fighter({ match, side }: { match: MatchSummary; side: Side }): JSX.Element {
  const won = match.winner === side;
  return (
    <span className={classes(`matches-fighter side-${side}`, won && 'matches-winner')} title={match.fighters[side]}>
      <span className="truncate">{match.fighters[side]}</span>
      {won && <Crown size={13} />}
    </span>
  );
}

function Row({ match }: { match: MatchSummary }): JSX.Element {
  const { id, fighters, outcome, roundsWon, rated, reason, game, clock, series } = match;
  const when = formatDateTime(match.startedAt);
  return (
    <button
      type="button"
      className="matches-row"
      aria-label={`${fighters.join(' against ')}: ${headline(match)}, ${when}`}
      onClick={() => navigate({ screen: 'matches', matchId: id })}
    >
      <Fighter match={match} side={0} />
      <span className="matches-score">{outcome === 'void' ? 'vs' : roundsWon.join('–')}</span>
      <Fighter match={match} side={1} />
      <span title={reason ?? undefined}>
        {outcome === 'void' ? (
          <Badge tone="warning">{headline(match)}</Badge>
        ) : (
          (!rated || outcome === 'draw') && <Badge>{rated ? 'Draw' : match.leftOut ? 'Left out' : 'Unrated'}</Badge>
        )}
      </span>
      <span className="matches-facts">
        <span className="truncate">{`${GAMES[game].title} · ${clock}${series ? ` · ${series.name}` : ''}`}</span>
        <span>{when}</span>
      </span>
    </button>
  );
}

/** Draws only the rows in view, however many matches there are. */
export function MatchList({ page }: { page: MatchPage & { offset: number } }): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const filter = useMatchFilter((state) => state.filter);
  const rows = useVirtualizer({
    count: page.total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    initialOffset: () => useMatchFilter.getState().scrollTop,
    overscan: 6,
  });
  // A new filter has put the position back to the top.
  useEffect(() => void scroller.current?.scrollTo({ top: useMatchFilter.getState().scrollTop }), [filter]);

  return (
    <div
      ref={scroller}
      className="matches-list"
      onScroll={({ currentTarget }) => useMatchFilter.setState({ scrollTop: currentTarget.scrollTop })}
    >
      <ol aria-label="Matches" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const match = page.matches[index - page.offset];
          return (
            <li key={match?.id ?? index} style={{ top: start, height: ROW_HEIGHT }}>
              {match && <Row match={match} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
