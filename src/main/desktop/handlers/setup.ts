import type { Handlers } from '../../../shared/ipc/channel';
import type { setupChannels } from '../../../shared/ipc/setup';
import { checksFor } from '../../checks';
import type { Desktop } from './desktop';

export function setupHandlers(desktop: Desktop): Handlers<typeof setupChannels> {
  const { app } = desktop;
  const { diambra } = app.games.sf3.engines;
  let pulling: { cancel: AbortController; done: Promise<void> } | null = null;

  async function pull({ signal }: AbortController): Promise<void> {
    const letGo = desktop.holdOpen('The engine is downloading');
    desktop.send('setup.pulling', { doneBytes: 0, totalBytes: 0 });
    try {
      await diambra.pullImage({ signal, onProgress: (progress) => desktop.send('setup.pulling', progress) });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      pulling = null;
      letGo();
      desktop.send('setup.pulling', null);
    }
  }

  return {
    'setup.checks': () => checksFor('sf3', app),
    'setup.addressesFromEnvironment': () => app.env.DIAMBRA_ENVS?.trim() ?? '',
    'setup.pull'() {
      const cancel = new AbortController();
      pulling ??= { cancel, done: pull(cancel) };
      return pulling.done;
    },
    'setup.cancelPull': () => pulling?.cancel.abort(),
    async 'setup.importRom'({ dropped }) {
      const path = dropped ?? (await desktop.chooseFileToOpen({ name: 'ROM', extensions: ['zip'] }));
      if (path !== null) desktop.updateSettings({ romPath: await diambra.importRom(path) });
    },
    'setup.signIn': ({ username, password }) => diambra.signIn(username, password),
  };
}
