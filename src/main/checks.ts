import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RingsideError, toProblem } from '../shared/errors';
import type { GameId } from '../shared/game';
import type { Check } from '../shared/setup';
import { type Engine, engineFor, type GameProvider, type Thorough } from './match/game';

/** `probe` says what it found, or throws what is wrong. */
export async function runCheck(id: string, name: string, probe: () => Promise<string>): Promise<Check> {
  try {
    return { id, name, ok: true, detail: await probe(), remedy: null };
  } catch (error) {
    const { message, remedy } = toProblem(error);
    return { id, name, ok: false, detail: message, remedy: remedy ?? 'Mend what the message names, and check again.' };
  }
}

interface Checked {
  home: string;
  games: Record<GameId, GameProvider>;
}

/** Everything that a game needs on this computer. */
export async function checksFor(
  game: GameId,
  { home, games }: Checked,
  engine?: string,
  thorough?: Thorough,
): Promise<Check[]> {
  const data = await runCheck('data', 'Data folder', () => probeFolder(home));
  return [data, ...((await engineFor<Engine>(games, { game, engine }).checks?.(thorough)) ?? [])];
}

async function probeFolder(home: string): Promise<string> {
  const probe = join(home, `probe-${randomUUID()}`);
  try {
    await mkdir(home, { recursive: true });
    await writeFile(probe, 'ringside');
    return `Matches are saved in ${home}.`;
  } catch (error) {
    throw new RingsideError(
      `Ringside cannot write to ${home} (${(error as NodeJS.ErrnoException).code}).`,
      "Free some disk space or mend the folder's permissions, or set RINGSIDE_HOME to another folder.",
    );
  } finally {
    await rm(probe, { force: true }).catch(() => {});
  }
}
