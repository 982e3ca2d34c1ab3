import { type JSX, type ReactNode, useEffect, useRef, useState } from 'react';
import { headline } from '../../shared/display/match-words';
import type { Identity } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { formatMs } from '../../shared/format';
import { type Pair, SIDES, type Side } from '../../shared/game';
import type { MatchSummary } from '../../shared/match';
import type { Thought } from './thought';

/** A fast model replies more often than anyone can read. */
const READING_MS = { plan: 900, words: 3000 };

export interface StageCorner extends Thought {
  kind: Identity['kind'];
  reactionMs: number | null;
  /** Null when it is not known. */
  cost: string | null;
}

interface MatchStageProps {
  names: Pair<string>;
  corners: Pair<StageCorner>;
  /** Such as "Replay" or "Semi-final". */
  occasion: string;
  /** Laid over the picture. */
  banner: string | null;
  /** The picture. */
  children: ReactNode;
}

export function resultBanner(summary: MatchSummary, names: Pair<string>): string {
  return headline({ ...summary, fighters: names });
}

/** The latest text, with each left up for long enough to be read. */
function useReadable(text: string, leastMs: number): string {
  const [shown, setShown] = useState(text);
  const shownAt = useRef(0);
  useEffect(() => {
    if (text === shown) return;
    const show = (): void => {
      shownAt.current = performance.now();
      setShown(text);
    };
    const timer = setTimeout(show, shownAt.current + leastMs - performance.now());
    return () => clearTimeout(timer);
  }, [text, shown, leastMs]);
  return shown;
}

export function Wordmark(): JSX.Element {
  return (
    <p className="stage-mark">
      <span className="side-0">Ring</span>
      <span className="side-1">side</span>
    </p>
  );
}

function Corner({ side, name, corner }: { side: Side; name: string; corner: StageCorner }): JSX.Element {
  const { kind, reactionMs, cost } = corner;
  const plan = useReadable(corner.plan, READING_MS.plan);
  const words = useReadable(corner.words, READING_MS.words);
  return (
    <>
      <dl className={`stage-figures side-${side}`}>
        {KINDS[kind].replies && (
          <>
            <dt>Reaction</dt>
            <dd>{formatMs(reactionMs)}</dd>
          </>
        )}
        {KINDS[kind].readsPrompt && cost !== null && (
          <>
            <dt>Cost</dt>
            <dd>{cost}</dd>
          </>
        )}
      </dl>
      <div className={`stage-corner side-${side}`}>
        <h2>
          <span className="truncate">{name}</span>
          <small>{KINDS[kind].title}</small>
        </h2>
        <p className="stage-plan">{plan}</p>
        {words && <p className="stage-words">{words}</p>}
      </div>
    </>
  );
}

/** One match, live or replayed, for an audience. */
export function MatchStage({ names, corners, occasion, banner, children }: MatchStageProps): JSX.Element {
  return (
    <div className="stage-match">
      <h1 className="visually-hidden">{names.join(' against ')}</h1>
      <Wordmark />
      <p className="stage-occasion">{occasion}</p>
      <div className="stage-picture">
        {children}
        {banner && <output className="stage-banner">{banner}</output>}
      </div>
      {SIDES.map((side) => (
        <Corner key={side} side={side} name={names[side]} corner={corners[side]} />
      ))}
    </div>
  );
}
