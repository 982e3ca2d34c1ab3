import { resolve } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, onTestFinished, test } from 'vitest';
import { createPictureEncoder } from '../../src/main/pictures/pictures';
import { RingsideError } from '../../src/shared/errors';
import { type GameFrame, SCREEN } from '../../src/shared/game';
import { difference, picture, scene } from './rig';

function openEncoder() {
  const encoder = createPictureEncoder({ programDir: resolve('out/main') });
  onTestFinished(() => encoder.close());
  return encoder;
}

async function decode({ bytes }) {
  const image = await loadImage(Buffer.from(bytes));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

const grey = (level: number): GameFrame => ({
  game: 'sf3',
  rgb: new Uint8Array(SCREEN.width * SCREEN.height * 3).fill(level),
});

test("a dojo frame becomes a JPEG of the game's picture", async () => {
  const encoded = await openEncoder().encode({ game: 'dojo', state: scene() });
  expect([encoded.mediaType, ...encoded.bytes.subarray(0, 2)]).toEqual(['image/jpeg', 0xff, 0xd8]);
  const pixels = await decode(encoded);
  expect([pixels.width, pixels.height]).toEqual([SCREEN.width, SCREEN.height]);
  expect(difference(pixels, picture(scene(), { reducedMotion: true }))).toBeLessThan(
    SCREEN.width * SCREEN.height * 0.04,
  );
});

test('requests made at once each get their own picture, and the frame stays usable', async () => {
  const encoder = openEncoder();
  const levels = [20, 200, 90, 160];
  const frames = levels.map(grey);
  const pictures = await Promise.all(frames.map((frame) => encoder.encode(frame).then(decode)));
  expect(pictures.map(({ data }) => Math.round(data[0] / 10) * 10)).toEqual(levels);
  expect(frames.map(({ rgb }) => rgb[0])).toEqual(levels);
});

test('a frame that cannot be drawn fails with a remedy, and the next one works', async () => {
  const encoder = openEncoder();
  const failure = await encoder.encode({ game: 'dojo', state: {} }).catch((error) => error);
  expect(failure).toBeInstanceOf(RingsideError);
  expect(failure.remedy).toMatch(/text view/);
  expect((await decode(await encoder.encode(grey(200)))).data[0]).toBeCloseTo(200, -1);
});
