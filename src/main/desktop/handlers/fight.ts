import { toProblem, UsageError } from '../../../shared/errors';
import { FRAMES_PER_SECOND } from '../../../shared/game';
import type { Handlers } from '../../../shared/ipc/channel';
import type { fightChannels } from '../../../shared/ipc/fight';
import type { RunningMatch } from '../../match/running-match';
import type { Desktop } from './desktop';

const CATCH_UP_FRAMES = 6;

export function fightHandlers(desktop: Desktop): Handlers<typeof fightChannels> {
  const { arena, store, time, log } = desktop.app;
  const watches = new Map<number, () => void>();

  function endWatch(watchId: number): void {
    watches.get(watchId)?.();
    watches.delete(watchId);
  }

  function watch(watchId: number, matchId: string, begin: (match: RunningMatch) => () => void): boolean {
    endWatch(watchId);
    const match = arena.find(matchId);
    if (match) watches.set(watchId, begin(match));
    return match !== undefined;
  }

  function found(matchId: string): RunningMatch {
    const match = arena.find(matchId);
    if (!match) throw new UsageError('That match has ended.', 'You will find it under Matches.');
    return match;
  }

  desktop.onPageLeft(() => [...watches.keys()].forEach(endWatch));
  store.matches.onSaved((summary) => {
    if (summary.outcome === 'void' && summary.voidCause !== 'stopped') log(`Void ${summary.id}: ${summary.reason}`);
    desktop.send('match.saved', summary);
  });

  return {
    'fight.start'(request) {
      const replaced = arena.latestFight();
      const match = arena.start({ ...request, watched: true });
      replaced?.stop();
      match.done
        .catch((error) => desktop.send('system.notice', toProblem(error)))
        .finally(desktop.holdOpen('A fight is running'));
      return match.id;
    },
    'fight.stop': ({ matchId }) => arena.find(matchId)?.stop(),
    'fight.setPaused': ({ matchId, paused }) => arena.find(matchId)?.setPaused(paused),
    'fight.setSpeed': ({ matchId, speed }) => found(matchId).setSpeed(speed),
    'fight.setPrompt': ({ matchId, side, prompt }) => found(matchId).setPrompt(side, prompt),

    'watch.events': ({ watchId, matchId }) =>
      watch(watchId, matchId, (match) => {
        desktop.send('watch.event', { watchId, update: { type: 'snapshot', snapshot: match.snapshot() } });
        return match.subscribe((update) => desktop.send('watch.event', { watchId, update }));
      }),
    'watch.frames': ({ watchId, matchId, fps }) =>
      watch(watchId, matchId, (match) => {
        // At the full rate, only a match that plays flat out has steps to skip.
        const leastGapMs = fps === FRAMES_PER_SECOND ? 4 : 1000 / fps - 4;
        // A game that catches up takes a few steps at once, and a skipped frame would leave a hole in its sound.
        const creditMs = fps === FRAMES_PER_SECOND ? CATCH_UP_FRAMES * leastGapMs : 0;
        let sentAt = Number.NEGATIVE_INFINITY;
        const sendFrame = (): void => {
          if (time.now() - sentAt < leastGapMs && match.state()?.phase !== 'over') return;
          const frame = match.frame();
          if (!frame) return;
          sentAt = Math.max(sentAt + leastGapMs, time.now() - creditMs);
          desktop.send('watch.frame', { watchId, frame });
        };
        sendFrame();
        return match.onStep(sendFrame);
      }),
    'watch.end': ({ watchId }) => endWatch(watchId),
  };
}
