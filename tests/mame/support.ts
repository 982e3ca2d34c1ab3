import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import type { GameFrame } from '../../src/shared/game';
import { testEnv } from '../support/environment';
import { MAME } from './stand-in/set';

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

/** What reached each player's ports on that frame, which the stand-in shows as the colours of two squares. */
export function padsShown(frame: GameFrame) {
  const { rgb } = frame as { rgb: Uint8Array };
  return [4, 12].map((x) => {
    const at = (4 * 384 + x) * 3;
    return (rgb[at]! >> 3) | ((rgb[at + 1]! >> 3) << 5);
  });
}
