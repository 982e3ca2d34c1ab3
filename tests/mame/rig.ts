import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { MAME_DEADLINES, type MameDeadlines } from '../../src/games/sf3/mame/machine';
import { createMame } from '../../src/games/sf3/mame/mame';
import { VideoLibrary } from '../../src/games/sf3/video/library';
import type { GameFrame } from '../../src/shared/game';
import { type Settings, settingsSchema } from '../../src/shared/settings';
import { tempFolder, testEnv } from '../support/environment';
import { MAME } from './stand-in/set';

interface Options {
  home?: string;
  env?: Record<string, string>;
  settings?: Partial<Settings>;
  deadlines?: Partial<MameDeadlines>;
}

/** The engine on real MAME, for the caller to close. */
export async function createTestMame(rom: string, { home = tempFolder(), env, settings, deadlines }: Options = {}) {
  const chosen = settingsSchema.parse({ videoQuotaMb: 0, ...settings });
  const context = { home, env: { ...(await mameEnv(home, rom)), ...env }, settings: () => chosen, log() {} };
  return { mame: createMame(context, new VideoLibrary(context), { ...MAME_DEADLINES, ...deadlines }), home };
}

export async function testMame(rom: string, options?: Options) {
  const made = await createTestMame(rom, options);
  onTestFinished(made.mame.close);
  return made;
}

/** As on a computer that has never seen DIAMBRA. */
export async function mameEnv(home: string, rom: string) {
  const env = await testEnv(home);
  return { ...env, HOME: home, RINGSIDE_DIAMBRA_CREDENTIALS: '', RINGSIDE_MAME: MAME, RINGSIDE_ROM: rom };
}

/** The live processes that work inside that data folder. */
export function mamesOf(home: string) {
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => {
      try {
        return (
          readlinkSync(`/proc/${pid}/cwd`).startsWith(`${home}/mame/`) && readFileSync(`/proc/${pid}/cmdline`).length
        );
      } catch {
        return false;
      }
    });
}

export const quietly = { signal: new AbortController().signal, onProgress() {} };

/** What reached each player's ports on that frame, which the stand-in shows as the colours of two squares. */
export function padsShown(frame: GameFrame) {
  const { rgb } = frame as { rgb: Uint8Array };
  return [4, 12].map((x) => {
    const at = (4 * 384 + x) * 3;
    return (rgb[at]! >> 3) | ((rgb[at + 1]! >> 3) << 5);
  });
}
