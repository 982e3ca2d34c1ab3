import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';

/** Adds the variables of `.env` in the working folder. Those already set win. */
export function loadDotEnv(): void {
  // A Python environment is often a folder of that name.
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return;
  const variables = parseEnv(new TextDecoder().decode(readFileSync('.env')));
  for (const [name, value] of Object.entries(variables)) process.env[name] ??= value;
}

/** The app and the command line share it. */
export function dataFolder(): string {
  const { RINGSIDE_HOME, APPDATA, XDG_DATA_HOME } = process.env;
  if (RINGSIDE_HOME) return resolve(RINGSIDE_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Ringside');
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Ringside');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'ringside');
}
