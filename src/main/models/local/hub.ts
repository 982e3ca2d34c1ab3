import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename, rm, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { RingsideError, toProblem } from '../../../shared/errors';
import { formatBytes } from '../../../shared/local-models';
import type { Context } from '../../context';
import { partialPath, sizeOf } from './files';

const listingSchema = z.array(
  z.object({ path: z.string(), lfs: z.object({ oid: z.string(), size: z.int() }).nullish() }),
);

export interface HubDownload {
  env: Context['env'];
  /** Hugging Face, or a mirror of it. */
  endpoint: string;
  repository: string;
  file: string;
  target: string;
  signal: AbortSignal;
  onProgress(state: 'downloading' | 'checking', receivedBytes: number): void;
}

/** Carries on from what an earlier attempt left. The target appears only once it matches the hub's SHA-256. */
export async function downloadFromHub(download: HubDownload): Promise<void> {
  const { target, signal, onProgress } = download;
  const partial = partialPath(target);
  try {
    const { oid, size } = await describeFile(download);
    await mkdir(dirname(target), { recursive: true });
    const kept = sizeOf(partial) ?? 0;
    if (kept < size) {
      await requireSpace(dirname(target), size - kept);
      await fetchRest(download, kept, size);
    }

    onProgress('checking', size);
    const hash = createHash('sha256');
    await pipeline(createReadStream(partial), hash, { signal });
    if (hash.digest('hex') !== oid) {
      await rm(partial);
      throw new RingsideError('The download did not match its checksum, and was removed.', 'Download it again.');
    }
    await rename(partial, target);
  } catch (error) {
    if (error instanceof RingsideError || signal.aborted) throw error;
    const cause = error instanceof Error && error.cause ? error.cause : error;
    throw new RingsideError(
      `The download from ${download.endpoint} failed: ${toProblem(cause).message}.`,
      'Check your connection and your disk, then try again. It carries on where it stopped.',
    );
  }
}

async function describeFile({
  env,
  endpoint,
  repository,
  file,
  signal,
}: HubDownload): Promise<{ oid: string; size: number }> {
  const response = await request(env, `${endpoint}/api/models/${repository}/tree/main`, { signal });
  const listing = listingSchema.safeParse(await response.json().catch(() => null));
  const found = listing.data?.find(({ path }) => path === file)?.lfs;
  if (found) return found;
  throw new RingsideError(
    `${endpoint} does not list ${file}.`,
    'Choose another model, or use a GGUF file of your own.',
  );
}

async function fetchRest(download: HubDownload, kept: number, size: number): Promise<void> {
  const { env, endpoint, repository, file, target, signal, onProgress } = download;
  const url = `${endpoint}/${repository}/resolve/main/${file}`;
  const { status, body } = await request(env, url, { signal, headers: { range: `bytes=${kept}-` } });
  // A server may ignore the range and send the whole file.
  const resumed = status === 206;
  let received = resumed ? kept : 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of body ?? []) {
      yield chunk;
      received += chunk.length;
      // The checksum will refuse it, before an endless answer can fill the disk.
      if (received > size) return;
      onProgress('downloading', received);
    }
  }
  await pipeline(counted, createWriteStream(partialPath(target), { flags: resumed ? 'a' : 'w', flush: true }));
  if (received < size) throw new Error('the connection closed early');
}

async function request(env: Context['env'], url: string, options: RequestInit): Promise<Response> {
  const { fetchOnce } = await import('../../network');
  const response = await fetchOnce(env, url, options);
  if (response.ok) return response;
  await response.body?.cancel();
  throw new RingsideError(
    `${new URL(url).host} refused the download (HTTP ${response.status}).`,
    'Try again later, choose another model, or use a GGUF file of your own.',
  );
}

async function requireSpace(folder: string, bytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize > bytes) return;
  throw new RingsideError(
    `The download needs ${formatBytes(bytes)}, and the disk has ${formatBytes(bavail * bsize)} free.`,
    'Free some space, or choose a smaller model.',
  );
}
