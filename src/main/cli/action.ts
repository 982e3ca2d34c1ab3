import type { Command } from 'commander';
import type { Session } from './session';

interface CommandModule<Args extends unknown[]> {
  /** Gets the command's arguments, then its options. */
  run(session: Session, ...args: Args): void | Promise<void>;
}

/**
 * A command's action, which loads the product only when it runs, so that `--help` stays quick. With `onlyReads` it
 * works on a read-only data folder too.
 */
export function runs<Args extends unknown[]>(
  load: () => Promise<CommandModule<Args>>,
  { onlyReads = false } = {},
): (this: Command, ...args: Args) => Promise<void> {
  return async function action(this: Command, ...args: Args): Promise<void> {
    const [{ withSession }, { run }] = await Promise.all([import('./session'), load()]);
    await withSession({ json: this.optsWithGlobals().json === true, onlyReads }, (session) => run(session, ...args));
  };
}
