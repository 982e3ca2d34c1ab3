import { type BrowserWindow, powerMonitor } from 'electron';
import type { Problem } from '../../shared/errors';
import { isPerson } from '../../shared/fighter';
import type { App } from '../app';
import type { RunningMatch } from '../match/running-match';

const RELOAD_DELAY_MS = 300;
const REPEAT_CRASH_MS = 5000;

/** Matches live in the main process, so they outlast the page. Only a person needs it to play. */
export function surviveInterruptions(app: App, window: BrowserWindow, tellNextPage: (notice: Problem) => void): void {
  const pausePeople = (): void => {
    for (const match of app.arena.running().filter(hasPerson)) match.setPaused(true);
  };
  window.webContents.on('did-start-loading', pausePeople);
  window.on('minimize', pausePeople);

  let lastCrash = Number.NEGATIVE_INFINITY;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    app.log(`The page crashed: ${reason}`);
    pausePeople();
    const again = app.time.now() - lastCrash < 2 * REPEAT_CRASH_MS;
    lastCrash = app.time.now();
    if (!again) tellNextPage({ message: 'The window crashed and was reopened.', remedy: 'No match was lost.' });
    app.time.after(again ? REPEAT_CRASH_MS : RELOAD_DELAY_MS, () => window.isDestroyed() || window.reload());
  });

  let asleep: RunningMatch[] = [];
  powerMonitor.on('suspend', () => {
    const playing = app.arena.running().filter((match) => match.snapshot().status.state !== 'paused');
    for (const match of playing) match.setPaused(true);
    asleep.push(...playing);
  });
  powerMonitor.on('resume', () => {
    for (const match of app.arena.running()) match.askAgain('The computer was asleep.');
    for (const match of asleep) if (!hasPerson(match)) match.setPaused(false);
    asleep = [];
  });
}

function hasPerson(match: RunningMatch): boolean {
  return match.snapshot().setup.entries.some(isPerson);
}
