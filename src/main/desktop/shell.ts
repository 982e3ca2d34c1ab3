import { join } from 'node:path';
import { clipboard, dialog, app as electron, Menu, shell } from 'electron';
import { type App, createApp } from '../app';
import { systemTime } from '../match/time';
import { explainingFaults } from '../store/faults';
import { olderFormatIn } from '../store/upgrade';
import { diagnosticsOf } from './diagnostics';
import { EventPort } from './event-port';
import { forkUtility } from './fork-utility';
import type { Desktop } from './handlers/desktop';
import { surviveInterruptions } from './interruptions';
import { createKeyVault } from './keys';
import { openLogFile } from './log-file';
import { buildMenu } from './menu';
import { PAGE_URL, servePages } from './pages';
import { openPreferences } from './preferences';
import { guardQuitting } from './quitting';
import { answerRequests } from './requests';
import { upgradeInWindow } from './upgrading';
import { openWindow } from './window';

/** Puts the product in a window. */
export async function startShell(home: string, programDir: string): Promise<void> {
  const logFile = openLogFile(home);
  const preferences = openPreferences(home);
  const keys = createKeyVault(home);
  let redact = (text: string): string => text;
  const log = (message: string): void => logFile.write(redact(message));
  servePages(join(programDir, '../renderer'));
  const upgrading = explainingFaults(home, () => olderFormatIn(home)) ? openWindow(programDir, log) : null;
  if (upgrading) await upgradeInWindow(upgrading, home, programDir);
  if (upgrading?.isDestroyed()) return;

  const app: App = createApp({
    home,
    programDir,
    env: process.env,
    keys,
    settings: preferences.get,
    time: systemTime,
    log,
    fork: forkUtility,
  });
  redact = app.models.redact;
  log(`Ringside ${RINGSIDE_VERSION} started`);
  // Electron's own error box would freeze every running match.
  process.on('uncaughtException', (error) => log(`Unexpected: ${error.stack}`));
  process.on('unhandledRejection', (error) => log(`Unexpected: ${error instanceof Error ? error.stack : error}`));

  const window = upgrading ?? openWindow(programDir, log);
  window.loadURL(PAGE_URL).catch((error) => log(`The page did not load: ${error}`));
  const page = window.webContents;
  const events = new EventPort(page);
  const notices = [preferences.notice, ...app.store.notices].filter((notice) => notice !== null);
  let booth = false;

  const desktop: Desktop = {
    app,
    keys,
    send: (name, payload) => events.send(name, payload),
    updateSettings: (changes) => events.send('system.settings', preferences.update(changes)),
    async chooseFileToOpen(kind) {
      const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'], filters: [kind] });
      return filePaths[0] ?? null;
    },
    async chooseFileToSave(kind, defaultPath) {
      const { filePath } = await dialog.showSaveDialog(window, { defaultPath, filters: [kind] });
      return filePath || null;
    },
    holdOpen: guardQuitting(app, window),
    inBooth: () => booth,
    setBooth(on) {
      booth = on;
      Menu.setApplicationMenu(on ? null : menu);
      window.setKiosk(on);
    },
    onPageLeft: (listener) => page.on('did-start-loading', listener).on('render-process-gone', listener),
    takeNotices: () => notices.splice(0),
    copyDiagnostics: () => clipboard.writeText(diagnosticsOf(app, logFile)),
    showDataFolder: () => void shell.openPath(home),
  };
  const menu = buildMenu({
    ...desktop,
    navigate: (screen) => events.send('system.navigate', screen),
    showLog: () => shell.showItemInFolder(logFile.path),
  });
  Menu.setApplicationMenu(menu);

  answerRequests(page, desktop);
  surviveInterruptions(app, window, (notice) => notices.push(notice));
  page.setWindowOpenHandler(({ url }) => {
    if (!booth && url.startsWith('https://')) void shell.openExternal(url);
    return { action: 'deny' };
  });
  electron.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}
