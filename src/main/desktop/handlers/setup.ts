import { UsageError } from '../../../shared/errors';
import type { Handlers } from '../../../shared/ipc/channel';
import type { setupChannels } from '../../../shared/ipc/setup';
import { checksFor } from '../../checks';
import type { Desktop } from './desktop';

export function setupHandlers(desktop: Desktop): Handlers<typeof setupChannels> {
  const { app } = desktop;
  const { sf3 } = app.games;
  const { diambra, mame } = sf3.engines;

  /** Runs once however often it is asked for, and announces its end. */
  function longTask(
    activity: string,
    event: 'setup.pulling' | 'setup.selfChecking',
    work: (signal: AbortSignal) => Promise<unknown>,
  ): { start(): Promise<void>; cancel(): void } {
    let running: { scope: AbortController; done: Promise<void> } | null = null;
    async function run({ signal }: AbortController): Promise<void> {
      const letGo = desktop.holdOpen(activity);
      try {
        await work(signal);
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        running = null;
        letGo();
        desktop.send(event, null);
      }
    }
    return {
      start() {
        const scope = new AbortController();
        running ??= { scope, done: run(scope) };
        return running.done;
      },
      cancel: () => running?.scope.abort(),
    };
  }

  const pull = longTask('The engine is downloading', 'setup.pulling', (signal) => {
    desktop.send('setup.pulling', { doneBytes: 0, totalBytes: 0 });
    return diambra.pullImage({ signal, onProgress: (progress) => desktop.send('setup.pulling', progress) });
  });
  const selfCheck = longTask('The game is being checked', 'setup.selfChecking', (signal) => {
    desktop.send('setup.selfChecking', { doing: 'Starting MAME', step: 0, steps: 0 });
    return mame.selfCheck({ signal, onProgress: (progress) => desktop.send('setup.selfChecking', progress) });
  });

  function refuseIfSet(variable: string): void {
    if (app.env[variable])
      throw new UsageError(`${variable} is set, and comes first.`, 'Unset it and start Ringside again to choose here.');
  }

  return {
    async 'setup.checks'() {
      const engine = sf3.id ?? '';
      return { engine, checks: await checksFor('sf3', app, engine) };
    },
    'setup.addressesFromEnvironment': () => app.env.DIAMBRA_ENVS?.trim() ?? '',
    'setup.pull': pull.start,
    'setup.cancelPull': pull.cancel,
    'setup.selfCheck': selfCheck.start,
    'setup.cancelSelfCheck': selfCheck.cancel,
    async 'setup.chooseProgram'() {
      refuseIfSet('RINGSIDE_MAME');
      const path = await desktop.chooseFileToOpen({ name: 'MAME', extensions: ['*'] });
      if (path !== null) desktop.updateSettings({ mamePath: (await mame.checkProgram(path)).path });
    },
    async 'setup.importRom'({ dropped }) {
      const forMame = sf3.id === mame.id;
      if (forMame) refuseIfSet('RINGSIDE_ROM');
      const path = dropped ?? (await desktop.chooseFileToOpen({ name: 'ROM', extensions: ['zip'] }));
      if (path === null) return;
      if (forMame) await mame.importRom(path);
      else desktop.updateSettings({ romPath: await diambra.importRom(path) });
    },
    'setup.signIn': ({ username, password }) => diambra.signIn(username, password),
  };
}
