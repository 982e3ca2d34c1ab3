import { ArrowLeft, Clapperboard, RotateCcw } from 'lucide-react';
import type { JSX } from 'react';
import { GAMES } from '../../games/registry';
import type { RatingChange } from '../../shared/boards';
import { headline } from '../../shared/display/match-words';
import { isPerson } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { formatCost, formatMs, formatSigned } from '../../shared/format';
import { type Pair, SIDES } from '../../shared/game';
import type { MatchSnapshot, MatchSummary, SideStats } from '../../shared/match';
import { useAction, useQuery } from '../hooks';
import { navigate } from '../navigation';
import { PlayerRecord } from '../play/player-record';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { ProblemNote } from '../ui/problem-note';
import { showFight, startRematch, stopWatching } from './fight-store';

interface ResultProps {
  match: MatchSnapshot;
  summary: MatchSummary;
  stats: Pair<SideStats>;
}

/** So that Tab reaches Rematch next, and a screen reader tells the result. Someone who is typing keeps the focus. */
function takeIdleFocus(card: HTMLElement | null): void {
  if (document.activeElement === document.body) card?.focus({ preventScroll: true });
}

export function ResultCard({ match, summary, stats }: ResultProps): JSX.Element {
  const { setup, series } = match;
  const { id: matchId, winner, reason, rated, outcome, voidCause } = summary;
  const rematch = useAction(() => startRematch(match));
  const faulty = outcome === 'void' && voidCause !== 'stopped';
  const played = summary.frames > 0;
  return (
    <section
      className={classes('panel result', winner !== null && `side-${winner}`)}
      aria-label="Result"
      tabIndex={-1}
      ref={takeIdleFocus}
    >
      <div className="row">
        <h2 className="grow">{headline(summary)}</h2>
        <Badge tone={rated ? 'good' : undefined}>{rated ? 'Rated' : 'Not rated'}</Badge>
      </div>
      {reason &&
        (faulty ? <ProblemNote problem={{ message: reason, remedy: null }} /> : <p className="dim">{reason}</p>)}
      <ProblemNote problem={rematch.problem} />
      <div className="row result-actions">
        {series ? (
          <Button icon={ArrowLeft} onClick={stopWatching}>
            Stop watching
          </Button>
        ) : (
          <>
            <Button variant="primary" icon={RotateCcw} busy={rematch.busy} onClick={() => rematch.run()}>
              {played ? 'Rematch' : 'Try again'}
            </Button>
            <Button onClick={() => showFight(null)}>New fight</Button>
          </>
        )}
        {played && (
          <Button variant="quiet" icon={Clapperboard} onClick={() => navigate({ screen: 'matches', matchId })}>
            Replay
          </Button>
        )}
        {faulty && summary.faultSide !== null && (
          <Button variant="quiet" onClick={() => navigate({ screen: 'settings' })}>
            Keys and limits
          </Button>
        )}
        {faulty && summary.faultSide === null && GAMES[summary.game].engines.length > 0 && (
          <Button variant="quiet" onClick={() => navigate({ screen: 'setup' })}>
            Check the set-up
          </Button>
        )}
      </div>
      {played && <Figures match={match} summary={summary} stats={stats} />}
      {setup.entries.some(isPerson) && <PlayerRecord entries={setup.entries} />}
    </section>
  );
}

function Figures({ match, summary, stats }: ResultProps): JSX.Element {
  const withModel = match.identities.some(({ kind }) => KINDS[kind].replies);
  const { data: change } = useQuery('league.ratingChange', { matchId: summary.id });
  return (
    <table className="table result-figures">
      <thead>
        <tr>
          <th>Fighter</th>
          <th className="numeric">Damage</th>
          {withModel && <th className="numeric">Reaction</th>}
          {withModel && <th className="numeric">Cost</th>}
          {change && <th className="numeric">Rating</th>}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side} className={`side-${side}`}>
            <th className="truncate">{summary.fighters[side]}</th>
            <td className="numeric">{stats[side].damageDealt}</td>
            {withModel && <td className="numeric">{formatMs(stats[side].reactionMs)}</td>}
            {withModel && <td className="numeric">{formatCost(stats[side].costUsd, stats[side].estimated)}</td>}
            {change && <RatingCell {...change[side]} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function RatingCell({ before, after }: RatingChange): JSX.Element {
  const gain = before && after.rating - before.rating;
  return (
    <td className="numeric" title={`95% interval: ${Math.round(after.low)} to ${Math.round(after.high)}`}>
      <b>{Math.round(after.rating)}</b>{' '}
      {gain === null ? (
        <Badge tone="accent">new</Badge>
      ) : (
        <Badge tone={gain < 0 ? 'bad' : 'good'}>{formatSigned(gain)}</Badge>
      )}
    </td>
  );
}
