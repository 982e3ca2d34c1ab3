import { useEffect } from 'react';
import { bySide, SIDES, type Side } from '../../shared/game';
import type { MatchStatus } from '../../shared/match';
import { invoke } from '../bridge';
import { watchEvents } from '../match/watch';
import { connectedGamepads } from './devices';
import { Hands } from './hands';
import { Seating } from './seating';
import { watchControls } from './watch-controls';

/** Gives the keyboard and gamepads to the people in a match. The match pauses whenever they lose the means to play. */
export function useHumanInput(matchId: string | null, humanSides: readonly Side[]): void {
  const left = humanSides.includes(0);
  const right = humanSides.includes(1);
  useEffect(() => {
    const sides = SIDES.filter((side) => (side === 0 ? left : right));
    return matchId !== null && sides.length > 0 ? driveMatch(matchId, new Seating(sides)) : undefined;
  }, [matchId, left, right]);
}

function driveMatch(matchId: string, seating: Seating): () => void {
  const hands = bySide(() => new Hands());
  const setPaused = (paused: boolean): void => void invoke('fight.setPaused', { matchId, paused });
  const pause = (): void => setPaused(true);
  let state: MatchStatus['state'] = 'preparing';

  const stopControls = watchControls({
    takesKeys: () => state !== 'paused',
    onPause: () => setPaused(state !== 'paused'),
    onChanges(device, changes) {
      const pads = connectedGamepads().map(({ index }) => index);
      const side = seating.sideOf(device, pads);
      // What is pressed during a pause must not come out when play resumes.
      const input = hands[side].apply(state === 'paused' ? changes.filter(({ down }) => !down) : changes);
      void invoke('play.input', { matchId, side, input });
    },
    onPadLost(pad) {
      seating.unplug(pad);
      pause();
    },
  });
  const stopWatching = watchEvents(
    matchId,
    (update) => {
      if (update.type === 'snapshot') state = update.snapshot.status.state;
      else if (update.type === 'status') state = update.status.state;
      if (state === 'ended') stopControls();
    },
    stopControls,
  );
  window.addEventListener('blur', pause);
  return () => {
    window.removeEventListener('blur', pause);
    stopWatching();
    stopControls();
    pause();
  };
}
