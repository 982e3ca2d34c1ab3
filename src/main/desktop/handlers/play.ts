import { toProblem, UsageError } from '../../../shared/errors';
import type { Handlers } from '../../../shared/ipc/channel';
import type { playChannels } from '../../../shared/ipc/play';
import { Booth } from '../../booth/booth';
import type { Desktop } from './desktop';

export function playHandlers(desktop: Desktop): Handlers<typeof playChannels> {
  const { app } = desktop;
  let sitting: { booth: Booth; release(): void } | null = null;

  return {
    'play.input': ({ matchId, side, input }) => app.arena.find(matchId)?.input(side, input),
    'play.reactionMs': ({ spec }) => app.boards.latencies().get(spec.trim()) ?? null,

    async 'booth.open'(setup) {
      const booth = await Booth.open(app, setup);
      // Opening it again would reset the cap and the passcode.
      if (sitting) throw new UsageError('The booth is already open.');
      app.arena.latestFight()?.stop();
      sitting = { booth, release: desktop.holdOpen('The booth is open') };
      desktop.setBooth(true);
    },
    'booth.state': () => sitting?.booth.state() ?? null,
    'booth.fight'(choice) {
      if (!sitting) throw new UsageError('The booth is not open.');
      const match = sitting.booth.fight(choice);
      match.done.catch((error) => desktop.send('system.notice', toProblem(error)));
      return match.id;
    },
    'booth.close'({ passcode }) {
      sitting?.booth.close(passcode);
      sitting?.release();
      sitting = null;
      desktop.setBooth(false);
    },
  };
}
