import { type JSX, useMemo } from 'react';
import type { GameFrame, Pair } from '../../shared/game';
import type { FrameSource } from './frame-source';
import { GameCanvas } from './game-canvas';

interface GameStillProps {
  frame: GameFrame;
  names?: Pair<string> | undefined;
  label: string;
}

export function GameStill({ frame, names, label }: GameStillProps): JSX.Element {
  const source = useMemo<FrameSource>(
    () => ({
      subscribe(listener) {
        listener(frame);
        return () => {};
      },
    }),
    [frame],
  );
  return <GameCanvas source={source} names={names} label={label} />;
}
