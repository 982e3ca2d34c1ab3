import { appendFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from '../../../main/context';
import { describeError } from '../../../shared/errors';
import { MAX_VIDEO_BYTES, SIGNATURE } from './format';
import { VideoRecorder } from './recorder';

const FOLDER = 'videos';
const NAME = /^[\w-]+\.rsv$/;
const MEGABYTE = 1024 * 1024;
/** A long match makes room as it goes, and not only when it ends. */
const BYTES_BETWEEN_PRUNES = 8 * MEGABYTE;

/** Null when the quota has removed it. */
export async function readVideo(home: string, name: string): Promise<Uint8Array | null> {
  return NAME.test(name) ? readFile(join(home, FOLDER, name)).catch(() => null) : null;
}

/** The folder of videos. It holds nothing else, so the quota can never remove a result. */
export class VideoLibrary {
  private readonly folder: string;
  private readonly recording = new Set<string>();

  constructor(private readonly context: Pick<Context, 'home' | 'settings' | 'log'>) {
    this.folder = join(context.home, FOLDER);
  }

  /** Null when the quota allows no video. */
  record(matchId: string): VideoRecorder | null {
    void this.prune();
    if (this.quotaBytes === 0) return null;
    const name = `${matchId}.rsv`;
    let size = 0;
    let prunedAt = 0;
    this.recording.add(name);
    return new VideoRecorder({
      append: async (clip) => {
        const bytes = size === 0 ? Buffer.concat([SIGNATURE, clip]) : clip;
        if (size + bytes.length > Math.min(this.quotaBytes, MAX_VIDEO_BYTES)) return false;
        if (!(await this.append(name, bytes))) return false;
        size += bytes.length;
        if (size - prunedAt >= BYTES_BETWEEN_PRUNES) {
          prunedAt = size;
          await this.prune();
        }
        return true;
      },
      finish: async () => {
        await this.prune();
        this.recording.delete(name);
        return size > 0 ? name : null;
      },
    });
  }

  /** Removes the oldest videos until the rest fit the quota. Never rejects. */
  async prune(): Promise<void> {
    const names = await readdir(this.folder).catch(() => []);
    const found = await Promise.all(
      names
        .filter((name) => NAME.test(name))
        .map((name) =>
          stat(join(this.folder, name)).then(
            ({ size, mtimeMs }) => [{ name, size, mtimeMs }],
            () => [],
          ),
        ),
    );
    const videos = found.flat().sort((a, b) => a.mtimeMs - b.mtimeMs);
    let excess = videos.reduce((total, { size }) => total + size, 0) - this.quotaBytes;
    for (const { name, size } of videos) {
      if (excess <= 0) return;
      if (this.recording.has(name)) continue;
      excess -= size;
      await rm(join(this.folder, name), { force: true }).catch((error) => this.report(error));
    }
  }

  private get quotaBytes(): number {
    return this.context.settings().videoQuotaMb * MEGABYTE;
  }

  private async append(name: string, bytes: Uint8Array): Promise<boolean> {
    try {
      await mkdir(this.folder, { recursive: true });
      await appendFile(join(this.folder, name), bytes);
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  private report(error: unknown): void {
    this.context.log(`The video folder cannot be changed: ${describeError(error)}`);
  }
}
