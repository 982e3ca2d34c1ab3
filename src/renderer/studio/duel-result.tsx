import { RotateCcw } from 'lucide-react';
import type { JSX } from 'react';
import { type DuelView, describeSpending, duelHeadline, duelMargin } from '../../shared/duel';
import { formatCount } from '../../shared/format';
import { IntervalBar } from '../leaderboard/interval-bar';
import { partsOf } from '../models/entries';
import { Wall } from '../tournament/wall';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { ProblemNote } from '../ui/problem-note';
import { Stat } from '../ui/stat';
import { dismissDuel } from './duel-store';
import { StopButton } from './stop-button';
import '../tournament/tournament.css';

const WINNER_CLASS = { a: 'side-0', b: 'side-1', level: null } as const;

export function DuelResult({ duel }: { duel: DuelView }): JSX.Element {
  const { labels, finding, share, low, high, pairs, state, cause } = duel;
  const percent = (part: number): string => `${100 * part}%`;
  const pairsWon = (wins: (score: number) => boolean): string => formatCount(pairs.filter(wins).length);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="studio-scroll" aria-label="Duel" tabIndex={0}>
        <div className={classes('studio-verdict', finding && WINNER_CLASS[finding])}>
          <h2 aria-live="polite">{duelHeadline(duel)}</h2>
          <p className="dim">{duelMargin(duel)}</p>
          <div className="studio-scale">
            <IntervalBar left={percent(low)} width={percent(high - low)} dot={percent(share)} />
          </div>
          <div className="studio-ends">
            <span className="side-0 truncate">A · {labels[0]}</span>
            <span className="dim">even</span>
            <span className="side-1 truncate">B · {labels[1]}</span>
          </div>
        </div>
        <ProblemNote problem={cause ? { message: cause, remedy: null } : null} />
        <div className="studio-figures">
          <Stat label="Pairs to A" value={pairsWon((score) => score < 0.5)} />
          <Stat label="Split" value={pairsWon((score) => score === 0.5)} />
          <Stat label="Pairs to B" value={pairsWon((score) => score > 0.5)} />
          {state === 'running' && (
            <Stat label="Played" value={`${formatCount(duel.played)} of ${formatCount(duel.maxMatches)}`} />
          )}
          {duel.voided > 0 && <Stat label="Void" value={formatCount(duel.voided)} />}
        </div>
        {state === 'running' && <Wall matches={duel.running} />}
      </section>
      <div className="row">
        <p className="grow field-hint">
          On {partsOf(duel.model).title}. Spent {describeSpending(duel)}. Search Matches for {duel.name}.
        </p>
        {state === 'running' ? (
          <StopButton task="duel" />
        ) : (
          <Button icon={RotateCcw} onClick={() => dismissDuel(duel)}>
            New duel
          </Button>
        )}
      </div>
    </>
  );
}
