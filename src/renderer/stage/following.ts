import type { TournamentMatch } from '../../shared/tournament';

export const HOLD_MS = { match: 20_000, result: 4000, standings: 7000 };
/** In health bars. A match is left before its end only for one that is this much closer. */
const WORTH_A_CUT = 0.5;

/** What a tournament's stage shows, and since when. */
export type Scene = { since: number } & ({ kind: 'standings' } | { kind: 'match' | 'result'; match: TournamentMatch });

function closest(running: readonly TournamentMatch[]): TournamentMatch | undefined {
  const [first] = running.filter(({ lead }) => lead !== null).sort((a, b) => (a.lead ?? 0) - (b.lead ?? 0));
  return first;
}

/** Gives the same scene until it is time for another. `eager` skips the wait, for a match that the presenter has called. */
export function nextScene(scene: Scene, running: readonly TournamentMatch[], now: number, eager: boolean): Scene {
  const held = now - scene.since >= HOLD_MS[scene.kind];
  const best = closest(running);
  if (scene.kind !== 'match') {
    if (best && (eager || (held && scene.kind === 'standings'))) return { kind: 'match', match: best, since: now };
    return held && scene.kind === 'result' ? { kind: 'standings', since: now } : scene;
  }
  const shown = running.find(({ id }) => id === scene.match.id);
  if (!shown) return { ...scene, kind: 'result', since: now };
  const gain = (shown.lead ?? 0) - (best?.lead ?? 0);
  return best && held && gain > WORTH_A_CUT ? { kind: 'match', match: best, since: now } : scene;
}
