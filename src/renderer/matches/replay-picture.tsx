import { type JSX, useCallback } from 'react';
import { useStore } from 'zustand';
import type { PortableMatch } from '../../shared/replay';
import { speechesAt } from '../../shared/speech';
import { GameCanvas } from '../game/game-canvas';
import type { Playhead } from './playhead';

interface ReplayPictureProps {
  match: PortableMatch;
  playhead: Playhead;
  silent?: boolean;
}

/** The picture, speech and sound at the playhead. */
export function ReplayPicture({ match, playhead, silent }: ReplayPictureProps): JSX.Element {
  const audible = useStore(playhead.position, ({ playing, speed }) => playing && speed <= 1);
  const speeches = useCallback(() => speechesAt(match, playhead.position.getState().frame), [match, playhead]);
  return (
    <GameCanvas
      source={playhead}
      speeches={speeches}
      sound={audible && !silent}
      names={match.fighters}
      label={`Replay of ${match.fighters.join(' against ')}`}
    />
  );
}
