import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { writeFile } from 'atomically';
import yauzl from 'yauzl';
import { RingsideError } from '../../../shared/errors';
import { whereToChoose } from '../choosing';
import { mameFolder } from './folders';

export interface Rom {
  path: string;
  /** MAME's name for the revision. */
  set: string;
  revision: string;
}

// CRC-32s, as `mame -listroms` gives them. MAME too finds a member by these, whatever it is called.
const BIOS = 0x1edc6366;
const REVISIONS = [
  { set: 'sfiii3n', revision: '990608', program: [0x11dfd3cd, 0xc50585e6, 0x8e011d9b, 0xdca8d92f] },
  { set: 'sfiii3nr1', revision: '990512', program: [0x66e66235, 0x186e8c5f, 0xbce18cab, 0x129dc2c9] },
] as const;
const SHARED_CHIPS = [
  0x06eb969e, 0xe7039f82, 0x645c96f7, 0x610efab1, 0x7baa1f79, 0x234bf8fe, 0xd9ebc308, 0x293cba77, 0x6055e747,
  0x499aa6fc, 0x6c13879e, 0xcf4f8ede, 0x091fd5ba, 0x0bca8917, 0xa0fd578b, 0x4bf8c699, 0x137b8785, 0x4fb70671,
  0x832374a4, 0x1c88576d, 0xc67d9190, 0x6cb79868, 0xdf69930e, 0x333754e0, 0x78f6d417, 0x8ccad9b1, 0x85de59e5,
  0xee7e29b3, 0x8da69042, 0x1c8c7ac4, 0xa671341d, 0x1a990249, 0x20cb39ac, 0x5f844b2f, 0x450e8d28, 0xcc5f4187,
];
const CD_BIOSES = [0x30bbf293, 0x63f23d1f, 0xecc545c1];
const MEMBER_NAMES = [
  'sfiii3_japan_nocd.29f400.u2',
  ...[4, 4, 8, 8, 8, 8].flatMap((chips, bank) =>
    Array.from({ length: chips }, (_, chip) => `sfiii3-simm${bank + 1}.${chip}`),
  ),
];

/** Several times the real ROM, so that a wrong pick such as a film is refused without being read. */
const MAX_ROM_BYTES = 300 * 1024 * 1024;
const MAX_MEMBERS = 1000;
const NAMED_MEMBERS = 3;
const WANTED = 'the Japanese no-CD set of 3rd Strike, which MAME calls sfiii3n or sfiii3nr1';
const CHOOSE = `Choose your own zip ${whereToChoose('RINGSIDE_ROM')}.`;
const STILL_ZIPPED = 'Choose the zip itself, not unpacked and not inside another archive.';

export async function identifyRom(path: string): Promise<Rom> {
  const name = basename(path);
  const file = await stat(path).catch(() => null);
  if (!file) throw new RingsideError(`There is no ${name} in ${dirname(path)}.`, CHOOSE);
  if (!file.isFile()) throw new RingsideError(`${name} is not a file.`, STILL_ZIPPED);
  const cdSet = new RingsideError(
    `${name} is from a CD set of 3rd Strike, which Ringside cannot start.`,
    `Use ${WANTED}.`,
  );
  if (/\.chd$/i.test(name)) throw cdSet;
  if (file.size > MAX_ROM_BYTES) throw new RingsideError(`${name} is far too large to be the ROM.`, STILL_ZIPPED);
  const members = await listZip(path);
  const crcs = new Set(members.map(({ crc32 }) => crc32));
  const { set, revision, missing } = REVISIONS.map((found) => {
    const wanted = [BIOS, ...found.program, ...SHARED_CHIPS];
    return { ...found, missing: MEMBER_NAMES.filter((_, index) => !crcs.has(wanted[index] ?? 0)) };
  }).reduce((best, next) => (next.missing.length < best.missing.length ? next : best));

  if (missing.length === 0) return { path, set, revision };
  if (missing.length < MEMBER_NAMES.length) {
    const more = missing.length > NAMED_MEMBERS ? ` and ${missing.length - NAMED_MEMBERS} more` : '';
    throw new RingsideError(
      `${name} is 3rd Strike, but these files are missing or altered: ${missing.slice(0, NAMED_MEMBERS).join(', ')}${more}.`,
      `Use a complete copy, with all ${MEMBER_NAMES.length} files, of ${WANTED}.`,
    );
  }
  if (CD_BIOSES.some((crc) => crcs.has(crc))) throw cdSet;
  if (members.some(({ fileName }) => /\.(zip|7z)$/i.test(fileName)))
    throw new RingsideError(`${name} holds another archive.`, 'Unpack it, and choose the zip that was inside.');
  throw new RingsideError(`${name} is not Street Fighter III: 3rd Strike.`, `Use ${WANTED}.`);
}

async function listZip(path: string): Promise<yauzl.Entry[]> {
  const members: yauzl.Entry[] = [];
  try {
    const zip = await yauzl.openPromise(path);
    for await (const member of zip.eachEntry()) if (members.push(member) >= MAX_MEMBERS) break;
    return members;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code) throw new RingsideError(`${basename(path)} cannot be read (${code}).`, "Check the file's permissions.");
    throw new RingsideError(`${basename(path)} is not a zip file, or is cut short.`, STILL_ZIPPED);
  }
}

/** The first good ROM among `files`, which may be absent, and the zips in `folder`. */
export async function findRom(files: readonly string[], folder: string): Promise<Rom> {
  const zips = (await readdir(folder).catch(() => [])).filter((name) => /\.zip$/i.test(name)).sort();
  let firstFailure: unknown;
  for (const path of [...files, ...zips.map((name) => join(folder, name))]) {
    if (!(await stat(path).catch(() => null))) continue;
    try {
      return await identifyRom(path);
    } catch (error) {
      // The folder may well hold other games.
      const meant = files.includes(path) || /^sfiii3/i.test(basename(path));
      if (meant) firstFailure ??= error;
    }
  }
  throw firstFailure ?? new RingsideError(`No ROM has been chosen, and there is none in ${folder}.`, CHOOSE);
}

export function importedRomPath(home: string): string {
  return mameFolder(home, 'rom.zip');
}

/** Checks a ROM and copies it into the data folder. */
export async function importRom(path: string, home: string): Promise<Rom> {
  const rom = await identifyRom(path);
  await mkdir(mameFolder(home), { recursive: true });
  await writeFile(importedRomPath(home), await readFile(path));
  return { ...rom, path: importedRomPath(home) };
}

export async function digestOf({ path }: Rom): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
