import { type JSX, useMemo } from 'react';
import { FRAMES_PER_SECOND, type Pair } from '../../shared/game';
import type { FrameSource } from '../game/frame-source';
import { GameCanvas } from '../game/game-canvas';
import { watchFrames } from './watch';

interface MatchCanvasProps {
  matchId: string;
  names: Pair<string>;
  fps?: number;
  sound?: boolean;
}

/** The live picture of a running match. */
export function MatchCanvas({ matchId, names, fps = FRAMES_PER_SECOND, sound }: MatchCanvasProps): JSX.Element {
  const source = useMemo<FrameSource>(
    () => ({ subscribe: (listener) => watchFrames(matchId, fps, listener) }),
    [matchId, fps],
  );
  return <GameCanvas source={source} names={names} sound={sound} label={names.join(' against ')} />;
}
