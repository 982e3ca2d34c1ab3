import { RingsideError } from '../../../shared/errors';
import type { Identity } from '../../../shared/fighter';
import type { Arena } from '../../match/running-match';

function changeBetween(entered: Identity, now: Identity): string {
  if (entered.version !== now.version) return 'This release of Ringside has another version of it';
  if (entered.origin !== now.origin) return 'Its file or server is not known to be the same';
  return 'It would be sent other text, or other settings';
}

/** Throws if the fighter's entry now stands for another fighter, whose results would be credited to this one. */
export function requireUnchanged(arena: Pick<Arena, 'identify'>, entered: Identity): void {
  const now = arena.identify(entered.entry);
  if (now.key === entered.key) return;
  throw new RingsideError(
    `${entered.name} has changed since it was entered. ${changeBetween(entered, now)}, so new results would not compare.`,
    'Start a new tournament. The results so far are kept.',
  );
}
