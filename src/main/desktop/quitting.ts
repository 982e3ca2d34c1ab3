import { type BrowserWindow, dialog, app as electron, powerSaveBlocker } from 'electron';
import type { App } from '../app';

/**
 * Quitting asks first while something is running, and waits for the product to close.
 * Gives the way to say that something is running.
 */
export function guardQuitting(app: App, window: BrowserWindow): (activity: string) => () => void {
  const activities = new Map<number, string>();
  let stage: 'open' | 'asking' | 'closing' | 'closed' = 'open';

  async function close(): Promise<void> {
    stage = 'closing';
    await app.close();
    stage = 'closed';
    electron.quit();
  }

  async function askThenClose(): Promise<void> {
    stage = 'asking';
    const { response } = await dialog.showMessageBox(window, {
      type: 'question',
      message: 'Quit Ringside?',
      detail: `${[...new Set(activities.values())].join('. ')}. Finished matches are kept, and one in play is not rated.`,
      buttons: ['Quit', 'Keep Going'],
      defaultId: 1,
      cancelId: 1,
    });
    if (stage !== 'asking') return;
    if (response === 0) await close();
    else stage = 'open';
  }

  function intercept(event: { preventDefault(): void }): void {
    if (stage === 'closed') return;
    event.preventDefault();
    if (stage === 'open') void (activities.size > 0 ? askThenClose() : close());
  }

  window.on('close', intercept);
  electron.on('before-quit', intercept);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, close);

  return (activity) => {
    const blocker = powerSaveBlocker.start('prevent-app-suspension');
    activities.set(blocker, activity);
    return () => {
      if (activities.delete(blocker)) powerSaveBlocker.stop(blocker);
    };
  };
}
