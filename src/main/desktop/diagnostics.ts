import { availableParallelism, homedir, release, totalmem } from 'node:os';
import type { App } from '../app';
import type { LogFile } from './log-file';

const LOG_LINES = 80;

/** What a bug report needs, without keys, variables or the user's folder name. */
export function diagnosticsOf(app: App, log: LogFile): string {
  const { controls: _controls, customServers, playerName: _playerName, ...settings } = app.settings();
  const { electron, node, chrome } = process.versions;
  const report = [
    `Ringside ${RINGSIDE_VERSION}, Electron ${electron}, Chromium ${chrome}, Node ${node}`,
    `${process.platform} ${release()} ${process.arch}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`,
    `Data folder: ${app.home}`,
    `Running matches: ${app.arena.running().length}`,
    ...Object.entries({ ...settings, customServers: customServers.length }).map(([name, value]) => `${name}: ${value}`),
    '',
    ...log.tail(LOG_LINES),
  ];
  return app.models.redact(report.join('\n')).replaceAll(homedir(), '~');
}
