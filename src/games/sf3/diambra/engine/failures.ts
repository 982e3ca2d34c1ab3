import { stripVTControlCharacters } from 'node:util';
import { type Problem, RingsideError } from '../../../../shared/errors';

const SIGN_IN = 'Sign in to DIAMBRA again on the Street Fighter screen.';
const CHOOSE_ROM = 'Choose your sfiii3n.zip on the Street Fighter screen, or set DIAMBRAROMSPATH to its folder.';
const LIGHTEN_LOAD = 'Close other heavy programs or run fewer engines at once, then try again.';

/** What the engine prints when it cannot go on. The first match wins, so causes come before their symptoms. */
const FATAL_OUTPUT: readonly (Problem & { pattern: RegExp })[] = [
  {
    pattern: /GET error:? 60\b/,
    message: "The engine does not trust the TLS certificate of DIAMBRA's licence server.",
    remedy:
      "Check the computer's date, and turn off any proxy or VPN that inspects HTTPS. Otherwise only DIAMBRA can mend it.",
  },
  {
    pattern: /GET error:? 28\b/,
    message: "The engine's licence check timed out.",
    remedy: 'Check that containers can reach api.diambra.ai, then try again.',
  },
  { pattern: /password load failed/i, message: 'The stored DIAMBRA credentials are corrupt.', remedy: SIGN_IN },
  {
    pattern: /Unauthorized environment execution/i,
    message: 'The engine could not confirm your licence, which it does online at every start.',
    remedy: `Check that this computer is online. ${SIGN_IN}`,
  },
  {
    pattern: /Username \(or Email\)/i,
    message:
      'The engine is waiting at its login prompt: it needs a DIAMBRA account, and did not accept the stored one.',
    remedy: SIGN_IN,
  },
  {
    pattern: /Cannot open "[^"\n]*\.zip"/i,
    message: 'The engine cannot find sfiii3n.zip in the folder that it was given.',
    remedy: `${CHOOSE_ROM} On Windows and macOS, Docker Desktop must be allowed to share that folder.`,
  },
  {
    pattern: /Wrong rom file/i,
    message: 'The ROM is not the one that the engine accepts: its SHA-256 differs.',
    remedy: CHOOSE_ROM,
  },
];

/** Failures that show in how the engine behaves, whatever it prints. */
const SYMPTOMS = {
  'never-ready': {
    message: 'The engine did not get ready in time.',
    remedy: `Check that this computer is online. ${LIGHTEN_LOAD}`,
  },
  'port-blocked': {
    message: 'The engine is listening, but its port cannot be reached from outside the container.',
    remedy: 'Restart Docker Desktop (and WSL, on Windows), and check that no firewall or VPN blocks 127.0.0.1.',
  },
  unreachable: {
    message: 'No engine answers at that address.',
    remedy: 'Start it, or correct DIAMBRA_ENVS or the engine addresses on the Street Fighter screen.',
  },
  'boot-stalled': {
    message: 'The emulator stalled while booting, which happens when many engines start together.',
    remedy: LIGHTEN_LOAD,
  },
  frozen: { message: 'The engine froze, which happens on an overloaded machine.', remedy: LIGHTEN_LOAD },
  exited: {
    message: 'The engine exited or dropped the connection.',
    remedy:
      'Try again, and Ringside will use a fresh one. If it keeps happening, the machine may be overloaded or short of memory.',
  },
  refused: {
    message: 'The engine reported an error.',
    remedy: 'Run the checks on the Street Fighter screen, or `ringside doctor --game sf3`.',
  },
} as const satisfies Record<string, Problem>;

export type Symptom = keyof typeof SYMPTOMS;

/** Lines that explain nothing. The engine's settings also name the user's account, which a stored match must not. */
const NOT_QUOTED = [
  /^\W*$/,
  /Fontconfig|ALSA|history\.db/,
  /Stored credentials found|Authorization granted|Server listening/,
  /\b(username|\w+_path): "/,
  /Contact support|AND \/ OR|Open a ticket/,
];
const QUOTED_CHARACTERS = 600;

export function isFatalOutput(output: string): boolean {
  return FATAL_OUTPUT.some(({ pattern }) => pattern.test(output));
}

/** Names the cause, from the engine's words where they give it away, and quotes them. */
export function engineFailure(symptom: Symptom, output: string): RingsideError {
  const text = stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .flatMap((line) => (NOT_QUOTED.some((pattern) => pattern.test(line)) ? [] : [line.trim()]))
    .join(' ');
  const known = FATAL_OUTPUT.find(({ pattern }) => pattern.test(text));
  const { message, remedy } = known ?? SYMPTOMS[symptom];
  const start = known ? text.search(known.pattern) - QUOTED_CHARACTERS / 4 : text.length - QUOTED_CHARACTERS;
  const quote = text.slice(Math.max(0, start)).slice(0, QUOTED_CHARACTERS);
  return new RingsideError(quote ? `${message} It said: “${quote}”` : message, remedy);
}
