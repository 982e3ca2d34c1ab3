// Builds a set for MAME's own sfiii3n driver that holds nothing but our stand-in game.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import { tempFolder } from '../../support/environment';
import { compile } from './compile';

export const MAME = process.env.TEST_MAME ?? '/usr/games/mame';

const QUIRKS = {
  /** Health is four bytes from where it is reported to be. */
  shiftedHealth: 'QUIRK_SHIFTED_HEALTH',
  /** So are the fighters' states and the mark of a projectile. */
  shiftedExtras: 'QUIRK_SHIFTED_EXTRAS',
  frozenTimer: 'QUIRK_FROZEN_TIMER',
  /** No Super Art can be confirmed. */
  endlessMenu: 'QUIRK_ENDLESS_MENU',
  /** It takes no coin until it has been through the test menu. */
  needsTestMenu: 'QUIRK_NEEDS_TEST_MENU',
  /** With Ken on the left, rounds are counted for the loser. */
  wrongWinner: 'QUIRK_WRONG_WINNER',
  /** It is always Alex against Ryu, whatever is written into the menu. */
  ignoresChoice: 'QUIRK_IGNORES_CHOICE',
  /** Nothing hits. */
  harmless: 'QUIRK_HARMLESS',
};
export type Quirk = keyof typeof QUIRKS;
export type Members = Record<string, Buffer>;

function mame(args: string[], cwd = tempFolder()) {
  const env = { PATH: process.env.PATH, HOME: cwd, SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' };
  return spawnSync(MAME, ['-noreadconfig', ...args], { cwd, env, timeout: 50_000, killSignal: 'SIGKILL' }).stdout;
}

/** MAME is slow to start, so what it says is kept for the other test files of the run. */
function remembered(name: string, ask: () => Buffer) {
  const path = join(dirname(tempFolder()), name);
  if (!existsSync(path)) writeFileSync(path, ask());
  return readFileSync(path);
}

/** Blank files with the names, sizes and CRCs that MAME itself lists for a set. */
export function blankMembers(set: string): Members {
  const listed = String(remembered(`${set}.list`, () => mame(['-listroms', set]))).matchAll(
    /^(\S+) +(\d+) CRC\((\w+)\)/gm,
  );
  return Object.fromEntries(
    [...listed].map(([, name, size, crc]) => [name, withCrc(Buffer.alloc(Number(size)), Number.parseInt(crc!, 16))]),
  );
}

/** Four free bytes can give a file any CRC, so the product checks the stand-in just as it does a user's set. */
function withCrc(file: Buffer, crc: number) {
  let register = ~crc;
  for (let bit = 0; bit < 32; bit++) register = register < 0 ? ((register ^ 0xedb88320) << 1) | 1 : register << 1;
  file.writeInt32LE(register ^ ~crc32(file.subarray(0, -4)), file.length - 4);
  return file;
}

export function writeZip(path: string, members: Members) {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_error, chunk) => chunks.push(chunk));
  for (const [filename, bytes] of Object.entries(members)) {
    const member: ZipInputFile = { filename, size: bytes.length, crc: crc32(bytes), compression: 8 };
    zip.add(member);
    member.ondata!(null, deflateRawSync(bytes, { level: 1 }), true);
  }
  zip.end();
  writeFileSync(path, Buffer.concat(chunks));
  return path;
}

/** The driver XORs the BIOS with a mask, which is therefore what it makes of a blank one. */
function readMask() {
  const folder = tempFolder();
  mkdirSync(join(folder, 'roms'));
  writeZip(join(folder, 'roms', 'sfiii3n.zip'), blankMembers('sfiii3n'));
  writeFileSync(
    join(folder, 'mask.lua'),
    `local file = io.open('mask', 'wb')
     file:write(manager.machine.devices[':maincpu'].spaces.program:read_range(0, 0x7fffb, 8))
     file:close()
     os.exit(0)`,
  );
  const options = '-video none -sound none -skip_gameinfo -noplugins -autoboot_delay 0 -autoboot_script mask.lua';
  mame(['sfiii3n', '-rompath', 'roms', ...options.split(' ')], folder);
  return readFileSync(join(folder, 'mask'));
}

function assemble(quirks: Quirk[]) {
  const cwd = tempFolder();
  const given = Object.entries(QUIRKS).map(([quirk, name]) => [name, Number(quirks.includes(quirk as Quirk))]);
  const input = compile(readFileSync('tests/mame/stand-in/game.js', 'utf8'), Object.fromEntries(given));
  execFileSync('sh-elf-as', ['--isa=sh2', '--big', '-o', 'object'], { cwd, input });
  execFileSync('sh-elf-ld', ['-EB', '-Ttext=0', '-e', '0', '-o', 'program', 'object'], { cwd });
  execFileSync('sh-elf-objcopy', ['-O', 'binary', '-j', '.text', 'program'], { cwd });
  return readFileSync(join(cwd, 'program'));
}

/** Gives the path of a zip, whose name is deliberately not the set's. */
export function buildSet(quirks: Quirk[] = [], set = 'sfiii3n') {
  const mask = remembered('mask', readMask);
  const members = blankMembers(set);
  const overwrite = (name: string, bytes: Uint8Array) => {
    const crc = crc32(members[name]!);
    members[name]!.set(bytes);
    withCrc(members[name]!, crc);
  };
  overwrite(
    'sfiii3_japan_nocd.29f400.u2',
    assemble(quirks).map((byte, at) => byte ^ mask[at]!),
  );
  const squareWave = Uint8Array.from({ length: 4096 }, (_, at) => (at & 16 ? 0x40 : 0xc0));
  for (const name of ['sfiii3-simm3.0', 'sfiii3-simm3.1']) overwrite(name, squareWave);
  return writeZip(join(tempFolder(), 'third strike (my copy).zip'), members);
}
