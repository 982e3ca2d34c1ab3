import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { describeError, RingsideError, toProblem } from '../../shared/errors';
import { type App, createApp } from '../app';
import { dataFolder, loadDotEnv } from '../environment';
import { systemTime } from '../match/time';
import { readSettings } from '../settings-file';
import { Output } from './output';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const GRACE_MS = 5000;

export interface Session {
  app: App;
  /** Aborts on Ctrl-C. A command then has a few seconds to print what it has. */
  signal: AbortSignal;
  output: Output;
}

/** Opens the product for one command, and closes it however the command ends. */
export async function withSession(
  { json, onlyReads }: { json: boolean; onlyReads: boolean },
  work: (session: Session) => void | Promise<void>,
): Promise<void> {
  loadDotEnv();
  const home = dataFolder();
  const output = new Output(json);
  const { settings, notice } = readSettings(home);
  const app = createApp({
    home,
    onlyReads,
    commandsAreTyped: true,
    onUpgrade: ({ text }) => output.progress(text),
    programDir: dirname(realpathSync(process.argv[1] ?? '')),
    env: process.env,
    keys: { get: () => undefined },
    settings: () => settings,
    time: systemTime,
    log: (message) => process.env.RINGSIDE_DEBUG && output.progress(app.models.redact(message)),
  });
  for (const problem of [notice, ...app.store.notices]) if (problem) output.progress(describeError(problem));

  const interrupt = new AbortController();
  const onSignal = (): void => {
    interrupt.abort(new RingsideError('Stopped.'));
    setTimeout(() => app.close().finally(() => process.exit(1)), GRACE_MS).unref();
  };
  // `atomically` listens too, and raises the signal again, which on Windows would end the process at once.
  for (const name of STOP_SIGNALS) process.removeAllListeners(name).on(name, onSignal);
  try {
    await work({ app, signal: interrupt.signal, output });
  } catch (error) {
    if (error instanceof RingsideError) throw error;
    throw new RingsideError(app.models.redact(toProblem(error).message));
  } finally {
    await app.close();
  }
}
