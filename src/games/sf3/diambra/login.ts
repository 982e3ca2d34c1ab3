import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { writeFile } from 'atomically';
import { z } from 'zod';
import { RingsideError, toProblem } from '../../../shared/errors';
import type { Sf3Config } from './config';

const SIGN_IN = "Sign in on the Street Fighter screen, or with DIAMBRA's own command-line tool.";
const TIMEOUT_MS = 15_000;
const tokenSchema = z.string().regex(/^[\x21-\x7e]{1,4096}$/);

export async function readToken({ credentialsPath }: Sf3Config): Promise<string> {
  const stored = await readFile(credentialsPath).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return new Uint8Array();
    throw new RingsideError(
      `The DIAMBRA login cannot be read: ${error.message}.`,
      `Check that ${credentialsPath} is a file of yours.`,
    );
  });
  const token = legacyHookDecode(stored).trim();
  if (!token) {
    throw new RingsideError(
      'You are not signed in to DIAMBRA, and its engine does not start without an account.',
      `${SIGN_IN} Accounts are made at diambra.ai. Its registration page has been failing for some users, which only DIAMBRA can mend.`,
    );
  }
  if (!tokenSchema.safeParse(token).success)
    throw new RingsideError(`The login stored in ${credentialsPath} is corrupt.`, SIGN_IN);
  return token;
}

/** A rejected token stays where it is: the file is the user's, and the fault may be the server's. */
export async function checkLogin(config: Sf3Config): Promise<void> {
  const response = await request(config, '/user', { headers: { Authorization: `Token ${await readToken(config)}` } });
  await response.body?.cancel();
  if ([401, 403].includes(response.status))
    throw new RingsideError('DIAMBRA no longer accepts the stored login.', SIGN_IN);
  if (!response.ok) throw serverFault(`answered with status ${response.status}`);
}

/** Keeps only the token, where the engine and DIAMBRA's own tool look for it. */
export async function signIn(config: Sf3Config, username: string, password: string): Promise<void> {
  const response = await request(config, '/token', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ username, password }),
  });
  const reply = z.object({ token: tokenSchema }).safeParse(await response.json().catch(() => null));
  if ([400, 401, 403].includes(response.status)) {
    throw new RingsideError(
      'DIAMBRA did not accept that name and password.',
      'Check them, or reset the password at diambra.ai.',
    );
  }
  if (!response.ok) throw serverFault(`answered with status ${response.status}`);
  if (!reply.success) throw serverFault('sent no token');

  await mkdir(dirname(config.credentialsPath), { recursive: true, mode: 0o700 });
  await writeFile(config.credentialsPath, reply.data.token, { mode: 0o600 });
}

async function request({ apiUrl, env }: Sf3Config, path: string, init: RequestInit): Promise<Response> {
  const { fetchOnce } = await import('../../../main/network');
  try {
    // A redirect would carry the password to another server.
    return await fetchOnce(env, apiUrl + path, {
      ...init,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  } catch (error) {
    const { message } = toProblem((error instanceof Error && error.cause) || error);
    throw new RingsideError(
      `DIAMBRA's login server cannot be reached${message && ` (${message})`}.`,
      'Check that this computer is online: the engine confirms the login at every start.',
    );
  }
}

function serverFault(what: string): RingsideError {
  return new RingsideError(`DIAMBRA's login server ${what}.`, "The fault is on DIAMBRA's side. Try again later.");
}
