import type { ClockComparison, NamedFighter } from '../../../shared/boards';
import type { Rating } from '../../../shared/standings';

interface OnBothClocks extends NamedFighter {
  live: Rating;
  paused: Rating;
}

/**
 * Each board is centred on its own field, so one weak extra entrant would lift everyone on it and pass for a finding.
 * Fighters are therefore compared only with those who share both their groups, about a common average.
 */
export function compareClocks(fighters: readonly OnBothClocks[]): ClockComparison[] {
  return fighters.flatMap(({ live, paused, ...fighter }) => {
    const peers = fighters.filter((peer) => peer.live.group === live.group && peer.paused.group === paused.group);
    if (peers.length < 2) return [];
    const shift = peers.reduce((sum, peer) => sum + peer.live.rating - peer.paused.rating, 0) / peers.length;
    const doubt = Math.hypot(live.high - live.low, paused.high - paused.low) / 2;
    const shifted = paused.rating + shift;
    return { ...fighter, live: live.rating, paused: shifted, clear: Math.abs(shifted - live.rating) > doubt };
  });
}
