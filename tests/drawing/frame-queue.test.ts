import { expect, test } from 'vitest';
import { FrameQueue } from '../../src/renderer/game/frame-queue';
import { FRAME_MS } from '../../src/shared/game';
import { seededRandom } from '../../src/shared/random';

/** The wait of each frame that a 60 Hz display shows. */
function waits(arrivals: number[]) {
  const queue = new FrameQueue<number>();
  const shown = [];
  for (let tick = 0; arrivals.length > 0 || queue.waiting; tick += FRAME_MS) {
    while (arrivals[0] <= tick) queue.add(arrivals[0], arrivals.shift());
    const arrival = queue.take(tick);
    if (arrival !== undefined) shown.push(tick - arrival);
  }
  return shown;
}

test.each([0, 5, 10, 13, 15, 16])('no jittery frame is dropped when they come %i ms after the ticks', (phase) => {
  const random = seededRandom(phase);
  const shown = waits(Array.from({ length: 600 }, (_, frame) => frame * FRAME_MS + phase + random() * 4));
  expect(shown).toHaveLength(600);
  expect(Math.max(...shown)).toBeLessThan(FRAME_MS + 6);
});

test('frames that outrun the display build no backlog', () => {
  const shown = waits(Array.from({ length: 600 }, (_, frame) => frame * 4));
  expect(Math.max(...shown)).toBeLessThan(FRAME_MS + 6);
});
