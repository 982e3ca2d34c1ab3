import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { copyFile, mkdir, rename, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { RingsideError, toProblem } from '../../../shared/errors';
import { ROM_NAME, type Sf3Config } from './config';

/** Several times the real ROM, so that a wrong pick such as a film is refused without being read. */
const MAX_ROM_BYTES = 300 * 1024 * 1024;
const ZIP_SIGNATURE = 'PK';
const CHOOSE = `Choose your own ${ROM_NAME} on the Street Fighter screen, or set DIAMBRAROMSPATH to its folder.`;
const STILL_ZIPPED = `Choose ${ROM_NAME} itself, still zipped.`;

export async function checkRom({ romPath, romSha256 }: Sf3Config): Promise<void> {
  await verify(romPath, romSha256);
  if (basename(romPath) !== ROM_NAME) throw new RingsideError(`The ROM must be named ${ROM_NAME}.`, CHOOSE);
}

/** The engine sees the ROM's whole folder, so it gets one that holds nothing else. Gives the copy's path. */
export async function importRom(path: string, home: string, { romSha256 }: Sf3Config): Promise<string> {
  await verify(path, romSha256);
  const copy = join(home, 'roms', ROM_NAME);
  await mkdir(dirname(copy), { recursive: true });
  await copyFile(path, `${copy}.part`);
  await rename(`${copy}.part`, copy);
  return copy;
}

async function verify(path: string, expectedSha256: string): Promise<void> {
  const name = basename(path);
  const file = await stat(path).catch(() => null);
  if (!file) {
    const folder = dirname(path);
    const folderExists = await stat(folder).catch(() => null);
    throw new RingsideError(
      folderExists ? `There is no ${name} in ${folder}.` : `The ROM folder ${folder} does not exist.`,
      CHOOSE,
    );
  }
  if (!file.isFile())
    throw new RingsideError(`${name} is ${file.isDirectory() ? 'a folder' : 'not a file'}.`, STILL_ZIPPED);
  if (file.size > MAX_ROM_BYTES) throw new RingsideError(`${name} is far too large to be the ROM.`, STILL_ZIPPED);
  const { sha256, zipped } = await digest(path);
  if (sha256 === expectedSha256) return;
  if (!zipped) throw new RingsideError(`${name} is not a zip file.`, STILL_ZIPPED);
  throw new RingsideError(
    `${name} is not the ROM that the engine accepts: its SHA-256 is ${sha256}, and must be ${expectedSha256}.`,
    'Use the Japanese no-CD set of 3rd Strike, sfiii3n. Another set, a cut-off copy or a zip that was packed again will not do.',
  );
}

async function digest(path: string): Promise<{ sha256: string; zipped: boolean }> {
  const hash = createHash('sha256');
  let signature: string | undefined;
  try {
    for await (const chunk of createReadStream(path)) {
      signature ??= chunk.toString('latin1', 0, ZIP_SIGNATURE.length);
      hash.update(chunk);
    }
  } catch (error) {
    throw new RingsideError(`The ROM cannot be read: ${toProblem(error).message}.`, "Check the file's permissions.");
  }
  return { sha256: hash.digest('hex'), zipped: signature === ZIP_SIGNATURE };
}
