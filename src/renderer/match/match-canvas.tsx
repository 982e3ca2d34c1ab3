import { type JSX, useMemo } from 'react';
import { FRAMES_PER_SECOND, type Pair } from '../../shared/game';
import type { Decision } from '../../shared/match';
import type { FrameSource } from '../game/frame-source';
import { GameCanvas } from '../game/game-canvas';
import { useSpeeches } from './use-speeches';
import { watchFrames } from './watch';

interface MatchCanvasProps {
  matchId: string;
  names: Pair<string>;
  fps?: number;
  sound?: boolean;
  speed?: number;
  /** The latest, for what the fighters say. */
  decisions?: readonly Decision[];
}

/** The live picture of a running match. */
export function MatchCanvas({
  matchId,
  names,
  fps = FRAMES_PER_SECOND,
  sound,
  speed,
  decisions = [],
}: MatchCanvasProps): JSX.Element {
  const source = useMemo<FrameSource>(
    () => ({ subscribe: (listener) => watchFrames(matchId, fps, listener) }),
    [matchId, fps],
  );
  const speeches = useSpeeches(decisions);
  return (
    <GameCanvas
      source={source}
      speeches={speeches}
      names={names}
      sound={sound}
      speed={speed}
      label={names.join(' against ')}
    />
  );
}
