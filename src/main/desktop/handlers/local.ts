import type { Handlers } from '../../../shared/ipc/channel';
import type { localChannels } from '../../../shared/ipc/local';
import type { Desktop } from './desktop';

export function localHandlers(desktop: Desktop): Handlers<typeof localChannels> {
  const { local } = desktop.app;
  local.onChange(() => desktop.send('local.changed', local.list()));
  return {
    'local.list': () => local.list(),
    'local.download': ({ id }) =>
      local
        .download(id)
        .catch(() => false)
        .finally(desktop.holdOpen('A model is downloading')),
    'local.cancel': ({ id }) => local.cancel(id),
    'local.remove': ({ spec }) => local.remove(spec),
    async 'local.chooseFile'() {
      const path = await desktop.chooseFileToOpen({ name: 'GGUF model', extensions: ['gguf'] });
      return path === null ? null : local.addOwnFile(path);
    },
  };
}
