import { randomBytes } from 'node:crypto';
import { type FileHandle, open, rename, rm, stat } from 'node:fs/promises';
import { RingsideError, toProblem } from '../../shared/errors';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'that is not permitted',
  EPERM: 'that is not permitted',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EBUSY: 'another program has it open',
};

async function explained<Result>(path: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    const cause = CAUSES[Object(error).code] ?? toProblem(error).message;
    throw new RingsideError(`${path} cannot be written: ${cause}.`, 'Choose another place.', { cause: error });
  }
}

/** A file that takes its name only once it is whole, so a failed export never replaces a good one. */
export class DraftFile {
  private constructor(
    readonly path: string,
    private readonly draftPath: string,
    private readonly handle: FileHandle,
  ) {}

  static async create(path: string): Promise<DraftFile> {
    const existing = await stat(path).catch(() => null);
    if (existing && !existing.isFile()) throw new RingsideError(`${path} is not a file.`, 'Give the name of a file.');
    const draftPath = `${path}.${randomBytes(3).toString('hex')}.part`;
    return new DraftFile(path, draftPath, await explained(path, open(draftPath, 'wx')));
  }

  /** At the end, unless a position is given. */
  async write(bytes: Uint8Array, position?: number): Promise<void> {
    for (let done = 0; done < bytes.length; ) {
      const at = position === undefined ? null : position + done;
      done += (await explained(this.path, this.handle.write(bytes, done, bytes.length - done, at))).bytesWritten;
    }
  }

  async keep(): Promise<void> {
    await explained(this.path, this.handle.close());
    await explained(this.path, rename(this.draftPath, this.path));
  }

  /** Does nothing once the file is kept. */
  async discard(): Promise<void> {
    await this.handle.close();
    await rm(this.draftPath, { force: true });
  }
}
