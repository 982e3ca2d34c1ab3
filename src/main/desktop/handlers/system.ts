import type { Handlers } from '../../../shared/ipc/channel';
import type { systemChannels } from '../../../shared/ipc/system';
import type { Desktop } from './desktop';

export function systemHandlers(desktop: Desktop): Handlers<typeof systemChannels> {
  const { app } = desktop;
  return {
    'system.welcome': () => ({
      settings: app.settings(),
      notices: desktop.takeNotices(),
      booth: desktop.inBooth(),
      matchId: app.arena.latestFight()?.id ?? null,
    }),
    'system.about': () => ({ version: RINGSIDE_VERSION, dataFolder: app.home }),
    'system.updateSettings'(changes) {
      desktop.updateSettings(changes);
      return app.settings();
    },
    'system.copyDiagnostics': () => desktop.copyDiagnostics(),
    'system.showDataFolder': () => desktop.showDataFolder(),
    'system.log': ({ message }) => app.log(`Page: ${message}`),
  };
}
