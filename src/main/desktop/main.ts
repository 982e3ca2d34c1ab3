import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { toProblem } from '../../shared/errors';
import { dataFolder, loadDotEnv } from '../environment';
import { explainingFaults } from '../store/faults';
import { declareScheme } from './pages';
import { startShell } from './shell';

try {
  loadDotEnv();
  const home = dataFolder();
  const pageFolder = join(home, 'window');
  explainingFaults(home, () => {
    mkdirSync(pageFolder, { recursive: true });
    accessSync(pageFolder, constants.W_OK);
  });
  // The single-instance lock lives there too, so each data folder has one app.
  app.setPath('userData', pageFolder);
  declareScheme();
  if (app.requestSingleInstanceLock()) {
    app
      .whenReady()
      .then(() => startShell(home, import.meta.dirname))
      .catch(refuseToStart);
  } else {
    app.quit();
  }
} catch (error) {
  refuseToStart(error);
}

async function refuseToStart(error: unknown): Promise<void> {
  const { message, remedy } = toProblem(error);
  const detail = [message, remedy].filter(Boolean).join('\n\n');
  console.error(detail);
  await app.whenReady();
  await dialog.showMessageBox({ type: 'error', title: 'Ringside', message: 'Ringside cannot start', detail });
  app.exit(1);
}
