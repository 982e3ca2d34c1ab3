import { readFile, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import { RingsideError } from '../../shared/errors';
import type { MatchRecord } from '../../shared/match';
import { type PortableMatch, toPortable } from '../../shared/replay';
import { portableMatchSchema } from './match-schema';

// The layout: SIGNATURE, then the version and the two parts' lengths as big-endian 32-bit numbers, then the match as
// gzipped JSON, then the video, if there is one.
const SIGNATURE = Buffer.from('RINGSIDE');
const VERSION = 2;
const OFFSET = { version: 8, matchLength: 12, videoLength: 16 };
const HEADER_BYTES = 20;

const MEGABYTE = 2 ** 20;
const LARGEST_JSON_BYTES = 32 * MEGABYTE;
const LARGEST_FILE_BYTES = 256 * MEGABYTE;

const CHOOSE_EXPORT = 'Choose a file made by exporting a match.';

export interface MatchFile {
  match: PortableMatch;
  video: Uint8Array | null;
}

function damagedFile(detail: string): RingsideError {
  return new RingsideError(`The match file is damaged: ${detail}.`, 'Ask for it to be exported again.');
}

/** The file's parts, in order. */
export async function encodeMatchFile(record: MatchRecord, video: Uint8Array | null): Promise<Uint8Array[]> {
  const { recording } = record;
  const portable = recording && {
    ...recording,
    inputs: Buffer.from(recording.inputs).toString('base64'),
    ...(recording.video !== undefined && { video: null }),
  };
  const json = Buffer.from(JSON.stringify({ ...toPortable(record), recording: portable }));
  if (json.length > LARGEST_JSON_BYTES) {
    throw new RingsideError(
      `This match holds more than the ${LARGEST_JSON_BYTES / MEGABYTE} MB of text that a match file may.`,
      'Export its decisions as JSON Lines instead.',
    );
  }
  const match = await promisify(gzip)(json);
  const header = Buffer.alloc(HEADER_BYTES, SIGNATURE);
  header.writeUInt32BE(VERSION, OFFSET.version);
  header.writeUInt32BE(match.length, OFFSET.matchLength);
  header.writeUInt32BE(video?.length ?? 0, OFFSET.videoLength);
  return video ? [header, match, video] : [header, match];
}

export async function readMatchFile(path: string): Promise<MatchFile> {
  const unreadable = (): never => {
    throw new RingsideError(`${path} cannot be read.`, 'Check that it is a file, and that you may open it.');
  };
  const found = await stat(path).catch(unreadable);
  if (!found.isFile()) unreadable();
  if (found.size > LARGEST_FILE_BYTES) {
    throw new RingsideError(
      `This is larger than a match file can be: ${LARGEST_FILE_BYTES / MEGABYTE} MB.`,
      CHOOSE_EXPORT,
    );
  }
  return decodeMatchFile(await readFile(path).catch(unreadable));
}

/** Trusts nothing in the bytes. Throws only a RingsideError. */
export function decodeMatchFile(file: Buffer): MatchFile {
  if (!SIGNATURE.equals(file.subarray(0, SIGNATURE.length))) {
    throw new RingsideError('This is not a Ringside match file.', CHOOSE_EXPORT);
  }
  if (file.length < HEADER_BYTES) throw damagedFile('it is cut short');
  if (file.readUInt32BE(OFFSET.version) > VERSION) {
    throw new RingsideError('This match file comes from a newer Ringside.', 'Update Ringside to open it.');
  }
  const videoStart = HEADER_BYTES + file.readUInt32BE(OFFSET.matchLength);
  const end = videoStart + file.readUInt32BE(OFFSET.videoLength);
  if (file.length !== end) throw damagedFile(file.length < end ? 'it is cut short' : 'it has bytes after its end');

  const { data: match, error } = portableMatchSchema.safeParse(unpack(file.subarray(HEADER_BYTES, videoStart)));
  if (error) {
    const [issue] = error.issues;
    throw damagedFile([issue?.message, issue?.path.join('.')].filter(Boolean).join(' at ').slice(0, 200));
  }
  return { match, video: end > videoStart ? file.subarray(videoStart) : null };
}

function unpack(compressed: Buffer): unknown {
  try {
    return JSON.parse(gunzipSync(compressed, { maxOutputLength: LARGEST_JSON_BYTES }).toString());
  } catch (error) {
    const tooLarge = error instanceof RangeError;
    throw damagedFile(tooLarge ? `it unpacks to over ${LARGEST_JSON_BYTES / MEGABYTE} MB` : 'it cannot be unpacked');
  }
}
