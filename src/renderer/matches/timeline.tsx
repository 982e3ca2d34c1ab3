import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import { type JSX, memo, useEffect } from 'react';
import { useStore } from 'zustand';
import { formatCount } from '../../shared/format';
import { FRAMES_PER_SECOND, FULL_HEALTH, SIDES, type Side } from '../../shared/game';
import { formatFrame, type PortableMatch } from '../../shared/replay';
import { IconButton } from '../ui/button';
import { classes } from '../ui/classes';
import { Segmented } from '../ui/segmented';
import { Slider } from '../ui/slider';
import type { Playhead } from './playhead';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4].map((value) => ({ value, label: `${value}×` }));
/** While it plays, the cursor and the clock move in steps of this many frames, which spares the page most repaints. */
const FRAMES_PER_REDRAW = 6;
const FRAMES_BEFORE_KNOCKOUT = 2 * FRAMES_PER_SECOND;

interface TimelineProps {
  match: PortableMatch;
  playhead: Playhead;
}

function healthPath({ timeline, frames }: PortableMatch, side: Side): string {
  return `M0 0${timeline.map(({ frame, health }) => `H${frame}V${FULL_HEALTH - health[side]}`).join('')}H${frames}`;
}

const HealthChart = memo(function HealthChart({ match }: { match: PortableMatch }): JSX.Element {
  return (
    <svg
      viewBox={`0 0 ${match.frames} ${FULL_HEALTH}`}
      preserveAspectRatio="none"
      role="img"
      aria-label="Health over time"
    >
      {SIDES.map((side) => (
        <path key={side} className={`timeline-line side-${side}`} d={healthPath(match, side)} />
      ))}
      {match.promptChanges.map(({ frame, side, label }) => (
        <path key={`${frame}-${side}`} className="timeline-change" d={`M${frame} 0V${FULL_HEALTH}`}>
          <title>{`Prompt changed to ${label}`}</title>
        </path>
      ))}
    </svg>
  );
});

/** Each is a button that plays the blow. */
const Knockouts = memo(function Knockouts({ match, playhead }: TimelineProps): JSX.Element[] {
  const { timeline, frames, fighters } = match;
  const knockouts = timeline.filter(
    ({ health }, place) => health.includes(0) && !timeline[place - 1]?.health.includes(0),
  );
  return knockouts.map(({ frame, health }) => {
    const winner = SIDES.find((side) => health[side] > 0);
    const label = `${winner === undefined ? 'Double knockout' : `Knockout by ${fighters[winner]}`} at ${formatFrame(frame)}`;
    return (
      <button
        key={frame}
        type="button"
        className={classes('timeline-knockout', winner !== undefined && `side-${winner}`)}
        style={{ left: `${(100 * frame) / frames}%` }}
        aria-label={label}
        title={label}
        onClick={() => {
          playhead.seek(frame - FRAMES_BEFORE_KNOCKOUT);
          playhead.position.setState({ playing: true });
        }}
      >
        KO
      </button>
    );
  });
});

export function useShortcuts(playhead: Playhead): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, shiftKey, target } = event;
      const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
      if (event.ctrlKey || event.metaKey || event.altKey || within('[role=dialog]')) return;
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (key === ' ' && !within('button, summary')) playhead.toggle();
      else if (direction && !within('[role=radio]')) playhead.step(direction * (shiftKey ? FRAMES_PER_SECOND : 1));
      else return;
      event.preventDefault();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [playhead]);
}

/** Health over time, which is also the bar to seek by, and the controls. */
export function Timeline({ match, playhead }: TimelineProps): JSX.Element {
  const { position, lastFrame } = playhead;
  const frame = useStore(position, (now) => now.frame - (now.playing ? now.frame % FRAMES_PER_REDRAW : 0));
  const playing = useStore(position, (now) => now.playing);
  const speed = useStore(position, (now) => now.speed);
  const health = match.timeline.findLast((sample) => sample.frame <= frame)?.health;
  useShortcuts(playhead);
  return (
    <section className="panel timeline" aria-label="Timeline">
      <div className="timeline-chart">
        <HealthChart match={match} />
        <Slider
          label="Position"
          aria-valuetext={formatFrame(frame)}
          min={0}
          max={lastFrame}
          value={frame}
          onChange={(wanted) => playhead.seek(wanted)}
        />
        <Knockouts match={match} playhead={playhead} />
      </div>
      <div className="row">
        <IconButton icon={StepBack} label="Back one frame" onClick={() => playhead.step(-1)} />
        <IconButton
          variant="primary"
          icon={playing ? Pause : frame === lastFrame ? RotateCcw : Play}
          label={playing ? 'Pause' : 'Play'}
          onClick={() => playhead.toggle()}
        />
        <IconButton icon={StepForward} label="Forward one frame" onClick={() => playhead.step(1)} />
        <span className="timeline-time">{`${formatFrame(frame)} / ${formatFrame(lastFrame)}`}</span>
        <span className="grow dim timeline-time timeline-frame">{!playing && `frame ${formatCount(frame)}`}</span>
        <span className="timeline-health dim">
          Health
          {SIDES.map((side) => (
            <b key={side} className={`side-${side}`} title={match.fighters[side]}>
              {health?.[side] ?? FULL_HEALTH}
            </b>
          ))}
        </span>
        <Segmented
          label="Speed"
          value={speed}
          options={SPEEDS}
          onChange={(chosen) => position.setState({ speed: chosen })}
        />
      </div>
    </section>
  );
}
