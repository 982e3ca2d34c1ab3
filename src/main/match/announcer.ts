import type { MatchEvent, MatchStatus } from '../../shared/match';

const PLAYING: MatchStatus = { state: 'playing' };

/** Tells everyone who follows a match what happens, and remembers its status for those who come late. */
export class Announcer {
  status: MatchStatus = { state: 'preparing', detail: 'Getting ready' };
  private readonly listeners = new Set<(event: MatchEvent) => void>();

  subscribe(listener: (event: MatchEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  readonly emit = (event: MatchEvent): void => {
    for (const listener of this.listeners) listener(event);
  };

  setStatus(status: MatchStatus): void {
    this.status = status;
    this.emit({ type: 'status', status });
  }

  /** Of the reasons to hold the game, a pause comes first, and then the latest retry or wait. */
  showHolds(holds: readonly MatchStatus[]): void {
    const status =
      holds.find(({ state }) => state === 'paused') ?? holds.findLast(({ state }) => state !== 'playing') ?? PLAYING;
    if (status !== this.status) this.setStatus(status);
  }
}
