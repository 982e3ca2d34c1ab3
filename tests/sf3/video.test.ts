import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PICTURE_BYTES } from '../../src/games/sf3/diambra/engine/protocol';
import { readVideo, VideoLibrary } from '../../src/games/sf3/video/library';
import { openVideo } from '../../src/games/sf3/video/reader';
import { RingsideError } from '../../src/shared/errors';
import { seededRandom } from '../../src/shared/random';
import { settingsSchema } from '../../src/shared/settings';
import { tempFolder } from '../support/environment';
import { open, perform, standIn, testSf3 } from './rig';

function libraryOf(videoQuotaMb) {
  const [home, logged] = [tempFolder(), []];
  const settings = settingsSchema.parse({ videoQuotaMb });
  const library = new VideoLibrary({ home, settings: () => settings, log: (line) => logged.push(line) });
  return { library, home, logged, folder: join(home, 'videos') };
}

/** Noise does not compress, so each picture takes a quarter of a megabyte. */
const random = seededRandom(1);
const noise = () => new Uint8Array(PICTURE_BYTES).map(() => random() * 256);
const shade = (value) => new Uint8Array(PICTURE_BYTES).fill(value);

function record(library, name, pictures) {
  const recorder = library.record(name);
  for (const [index, picture] of pictures.entries()) recorder.add(2 * index, picture);
  return recorder.finish();
}

async function twoClips() {
  const { library, home } = libraryOf(10);
  const pictures = Array.from({ length: 40 }, (_, index) => shade(index));
  return (await readVideo(home, await record(library, 'match', pictures)))!;
}

test("a match's video gives back its pictures exactly, in any order, in a fraction of the space", async () => {
  const { sf3, home } = await testSf3({ env: { DIAMBRA_ENVS: (await standIn()).address } });
  const game = await open(sf3);
  const shown = [game.frame().rgb];
  for (const move of ['Jump Away', 'Fireball'] as const)
    await perform(game, 0, move, () => shown.push(game.frame().rgb));
  const bytes = (await readVideo(home, (await game.close()).video))!;

  const video = openVideo(bytes);
  expect(video.frames).toBe(shown.length - 1);
  for (const frame of [70, 0, video.frames, 20]) {
    expect(Buffer.compare((await video.frameAt(frame)).rgb, shown[frame]), `frame ${frame}`).toBe(0);
  }
  expect(bytes.length).toBeLessThan((shown.length * PICTURE_BYTES) / 50);
});

test('the quota removes the oldest videos, and nothing else', async () => {
  const { library, home, folder } = libraryOf(1);
  for (const [index, name] of ['old', 'middle'].entries()) {
    utimesSync(join(folder, await record(library, name, [noise(), noise()])), index, index);
  }
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  await record(library, 'new', [noise()]);
  expect(readdirSync(folder).sort()).toEqual(['middle.rsv', 'new.rsv', 'notes.txt']);
  expect(await readVideo(home, 'old.rsv')).toBeNull();
  expect(await readVideo(home, 'notes.txt')).toBeNull();
});

test('a video that outgrows the quota keeps its start', async () => {
  const { library, folder } = libraryOf(1);
  const pictures = [...new Array(30).fill(shade(1)), ...Array.from({ length: 5 }, noise)];
  const file = join(folder, await record(library, 'long', pictures));
  expect(statSync(file).size).toBeLessThan(2 ** 20);
  expect(openVideo(readFileSync(file)).frames).toBe(58);
});

test('a quota of 0 records nothing, and a folder that cannot be written costs only the video', async () => {
  expect(libraryOf(0).library.record('match')).toBeNull();
  const { library, folder, logged } = libraryOf(10);
  writeFileSync(folder, 'in the way');
  expect(await record(library, 'match', [shade(1)])).toBeNull();
  expect(logged).toHaveLength(1);
});

test('a video cut short by a crash plays up to the cut', async () => {
  const video = openVideo((await twoClips()).subarray(0, -3));
  expect([video.frames, (await video.frameAt(1000)).rgb[0]]).toEqual([58, 29]);
});

test('damaged bytes give a picture or a clear error, and nothing else', async () => {
  const whole = await twoClips();
  const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const survives = fc.asyncProperty(changes, fc.nat(80), async (edits, frame) => {
    const bytes = Uint8Array.from(whole);
    for (const [index, value] of edits) bytes[index] = value;
    const outcome = await (async () => (await openVideo(bytes).frameAt(frame)).rgb.length)().catch((error) => error);
    return outcome === PICTURE_BYTES || outcome instanceof RingsideError;
  });
  await fc.assert(survives, { seed: 1, numRuns: 60 });
});
