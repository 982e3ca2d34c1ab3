import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { toProblem, UsageError } from '../shared/errors';
import type { Context } from './context';

/** Lists the variables that `.env` gave, so that their source travels with them. */
const FROM_FILE = 'RINGSIDE_FROM_DOT_ENV';
/** They choose what code runs and which certificates are trusted. A `.env` that sets them is meant for another program. */
const NEVER_READ = /^(NODE_|ELECTRON_|SSL_CERT_|LD_|DYLD_|RINGSIDE_MAME$)/i;
/** They choose who is handed the DIAMBRA login, which `.env` never holds. */
const SHELL_ONLY = /^(DIAMBRA_API_URL|RINGSIDE_ENGINE_IMAGE)$/i;

/** Adds the variables of `.env` in the working folder. Those already set win. */
export function loadDotEnv(): void {
  const { env } = process;
  const given = namesFromDotEnv(env);
  for (const [name, value] of Object.entries(readDotEnv(resolve('.env')))) {
    // A key that the file holds as well is no secret from it.
    if (env[name] === value && /KEY|TOKEN/.test(name)) given.push(name);
    if (env[name] !== undefined || NEVER_READ.test(name)) continue;
    if (SHELL_ONLY.test(name)) {
      throw new UsageError(
        `${name} in ${resolve('.env')} would be handed your DIAMBRA login, which comes from another file.`,
        `Take it out of .env. If you trust it, set ${name} in the shell.`,
      );
    }
    env[name] = value;
    // Windows takes a variable's name in either case.
    given.push(process.platform === 'win32' ? name.toUpperCase() : name);
  }
  if (given.length > 0) env[FROM_FILE] = given.join(' ');
}

export function namesFromDotEnv(env: Context['env']): string[] {
  return env[FROM_FILE]?.split(' ') ?? [];
}

function readDotEnv(path: string): Record<string, string> {
  // A Python environment is often a folder of that name.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return {};
  try {
    return parse(legacyHookDecode(readFileSync(path)));
  } catch (error) {
    throw new UsageError(`${path} cannot be read: ${toProblem(error).message}.`, 'Check its permissions.');
  }
}

/** The app and the command line share it. */
export function dataFolder(): string {
  const { RINGSIDE_HOME, APPDATA, XDG_DATA_HOME } = process.env;
  if (RINGSIDE_HOME) return resolve(RINGSIDE_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Ringside');
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Ringside');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'ringside');
}
