import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { footageOf } from '../../src/main/replays/footage';
import { decodeMatchFile, encodeMatchFile } from '../../src/main/replays/match-file';
import { RingsideError } from '../../src/shared/errors';
import { fromPortable } from '../../src/shared/replay';
import { quickMatch, tempFolder, testApp } from '../support/app';
import { ringside } from '../support/cli';
import { startFakeProvider } from '../support/fake-provider';

let app;
let record;
let file: Buffer;
const liveFrames = [];
const folder = tempFolder();
const encoded = async (match) => Buffer.concat(await encodeMatchFile(match, null));

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** A file with a sound header around any JSON. */
function wrapped(json) {
  const body = gzipSync(json, { level: 1 });
  const header = Buffer.from(file.subarray(0, 20));
  header.writeUInt32BE(body.length, 12);
  return Buffer.concat([header, body]);
}

beforeAll(async () => {
  const fake = await startFakeProvider();
  app = await testApp();
  const match = app.arena.start(quickMatch(fake.spec(), 'bot:master'));
  match.onStep(() => liveFrames.push(match.frame()));
  record = await match.done;
  await fake.close();
  file = await encoded(record);
});
afterAll(() => app.close());

test('a stored match is verified, and shows at any frame, in any order, what was seen live', async () => {
  const replay = await app.replays.open(record.id.slice(0, 6));
  expect(replay).toMatchObject({
    key: record.id,
    fromFile: false,
    noPicture: null,
    verification: { status: 'verified' },
  });
  expect(fromPortable(replay.match)).toEqual(record);
  for (const frame of [record.frames, 1, 400, 399, 200]) {
    expect(await app.replays.frameAt(record.id, frame)).toEqual(liveFrames[frame - 1]);
  }
});

test('another user can open an exported match, which never enters their ratings', async () => {
  const { stdout } = await ringside(['export', 'match', record.id, '--json'], { home: app.home, cwd: folder });
  const other = await testApp();
  const replay = await other.replays.openFile(JSON.parse(stdout).path);
  expect(replay).toMatchObject({ fromFile: true, verification: { status: 'verified' } });
  expect(fromPortable(replay.match)).toEqual(record);
  expect(await other.replays.frameAt(replay.key, 300)).toEqual(liveFrames[299]);
  expect((await other.store.matches.list()).total).toBe(0);
  await other.close();
});

test.each([
  ['winner', () => ({ winner: 1 - record.winner }), 'another result'],
  ['seed', () => ({ seed: 99 }), 'other settings'],
  ['checksum', () => ({ recording: { ...record.recording, checksum: '00000000' } }), 'checksum'],
  ['rules', () => ({ rulesVersion: 'dojo-0' }), 'other rules'],
  ['inputs', () => ({ recording: { ...record.recording, inputs: record.recording.inputs.slice(0, 5) } }), 'cut short'],
])('a match whose %s was altered does not verify', async (_what, change, detail) => {
  const replay = await app.replays.openFile(saved('altered.ringside', await encoded({ ...record, ...change() })));
  expect(replay.verification).toEqual({ status: 'mismatch', detail: expect.stringContaining(detail) });
});

test('a match that ended before its first frame offers nothing to watch or verify', async () => {
  const replay = await app.replays.openFile(saved('unstarted.ringside', await encoded({ ...record, frames: 0 })));
  expect([replay.noPicture, replay.verification.status]).toEqual([expect.stringContaining('before'), 'unverifiable']);
});

test('the command line lists, shows and verifies, and fails for a forgery', async () => {
  const run = (...args) => ringside(args, { home: app.home });
  const [list, shown, verified, forged] = await Promise.all([
    run('matches', '--json', '--search', 'MASTER'),
    run('show', record.id),
    run('replay', record.id, '--verify', '--json'),
    run('replay', saved('forged.ringside', await encoded({ ...record, winner: 1 - record.winner })), '--verify'),
  ]);
  expect(list.json()).toMatchObject([{ id: record.id }]);
  expect(list.json()[0]).not.toHaveProperty('decisions');
  expect(shown.stdout).toMatch(/Move Closer, Fireball[\s\S]* wins /);
  expect([verified.status, verified.json().verified]).toEqual([0, true]);
  expect(forged).toMatchObject({ status: 1, stdout: expect.stringContaining('Does not match') });
});

describe('a bad file is refused with its cause', () => {
  test.each([
    ['empty', () => '', 'not a Ringside match file'],
    ['of another kind', () => 'id,player_1_model\n1,x\n', 'not a Ringside match file'],
    ['cut short', () => file.subarray(0, -10), 'cut short'],
    ['from a newer version', () => Buffer.from(file).fill(9, 11, 12), 'newer Ringside'],
    ['a bomb', () => wrapped(Buffer.alloc(40 * 2 ** 20, ' ')), 'unpacks to over 32 MB'],
    ['not a match', () => wrapped('{"id":"../../x"}'), 'damaged'],
  ])('%s', async (_kind, bytes, message) => {
    await expect(app.replays.openFile(saved('bad.ringside', bytes()))).rejects.toThrow(message);
  });

  test('huge, missing or a folder', async () => {
    const huge = saved('huge.ringside', readFileSync(saved('good.ringside', file)));
    truncateSync(huge, 300 * 2 ** 20);
    await expect(app.replays.openFile(huge)).rejects.toThrow('larger than a match file can be');
    await expect(app.replays.openFile(join(folder, 'none'))).rejects.toThrow('cannot be read');
    await expect(app.replays.openFile(folder)).rejects.toThrow('cannot be read');
  });
});

describe('fuzzing: a file opens and plays, or is refused with a RingsideError', () => {
  const runs = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };

  async function opensOrIsRefused(bytes) {
    let decoded;
    try {
      decoded = decodeMatchFile(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(RingsideError);
      return;
    }
    const footage = footageOf(fromPortable(decoded.match), decoded.video);
    expect(footage.verify().detail).not.toBe('');
    expect((await footage.frameAt(250)) === null).toBe(footage.noPicture !== null);
  }

  /** Replaces the value that the steps lead to. */
  function altered(value, [step, ...steps], replacement) {
    const keys = value !== null && typeof value === 'object' ? Object.keys(value) : [];
    if (step === undefined || keys.length === 0) return replacement;
    const key = keys[step % keys.length];
    return Object.assign(structuredClone(value), { [key]: altered(value[key], steps, replacement) });
  }
  const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.integer({ min: -2, max: 300 }),
    fc.constantFrom(1e308, '__proto__'),
  );

  test('any bytes changed or cut', () =>
    fc.assert(
      fc.asyncProperty(fc.oneof(fc.nat(24), fc.nat()), fc.nat(255), fc.boolean(), (place, byte, cut) => {
        const at = place % file.length;
        return opensOrIsRefused(cut ? file.subarray(0, at) : Buffer.from(file).fill(byte, at, at + 1));
      }),
      runs,
    ));

  test('any value in the match', () => {
    const { match } = decodeMatchFile(file);
    const json = {
      ...match,
      recording: { ...match.recording, inputs: Buffer.from(record.recording.inputs).toString('base64') },
    };
    return fc.assert(
      fc.asyncProperty(steps, values, (path, value) =>
        opensOrIsRefused(wrapped(JSON.stringify(altered(json, path, value)))),
      ),
      runs,
    );
  });

  test('any value in its rules, and any byte of its inputs', () =>
    fc.assert(
      fc.asyncProperty(steps, values, fc.nat(), fc.nat(255), async (path, value, place, byte) => {
        const inputs = Uint8Array.from(record.recording.inputs);
        inputs[place % inputs.length] = byte;
        const rules = JSON.stringify(altered(JSON.parse(record.recording.rules), path, value));
        const change = place % 2 === 0 ? { rules } : { inputs };
        await opensOrIsRefused(await encoded({ ...record, recording: { ...record.recording, ...change } }));
      }),
      runs,
    ));
});
