import type { GameFrame } from '../../shared/game';
import type { MatchUpdate } from '../../shared/ipc/fight';
import { invoke, onEvent } from '../bridge';

let lastWatchId = 0;

function ending(watchId: number, stopListening: () => void): () => void {
  return () => {
    stopListening();
    void invoke('watch.end', { watchId });
  };
}

/** Each returns the way to stop. */
export function watchEvents(matchId: string, listener: (update: MatchUpdate) => void, onGone: () => void): () => void {
  const watchId = ++lastWatchId;
  void invoke('watch.events', { matchId, watchId }).then((running) => running || onGone());
  return ending(
    watchId,
    onEvent('watch.event', (heard) => heard.watchId === watchId && listener(heard.update)),
  );
}

export function watchFrames(matchId: string, fps: number, listener: (frame: GameFrame) => void): () => void {
  const watchId = ++lastWatchId;
  void invoke('watch.frames', { matchId, watchId, fps });
  return ending(
    watchId,
    onEvent('watch.frame', (heard) => heard.watchId === watchId && listener(heard.frame)),
  );
}
