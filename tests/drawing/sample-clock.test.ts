import { expect, test } from 'vitest';
import { SampleClock } from '../../src/renderer/game/sound/sample-clock';

const BATCH = 1 / 50;
const FRAME = 1 / 59.5995;
/** A batch comes with the first frame after it is full, give or take a little. */
const arrivalOf = (batch: number) => Math.ceil((batch * BATCH) / FRAME) * FRAME + ((batch * 7) % 5) / 1000;

test("ten minutes of MAME's batches join without a gap, close behind their pictures", () => {
  const clock = new SampleClock();
  const starts = Array.from({ length: 30_000 }, (_, batch) => clock.place(arrivalOf(batch), BATCH)!);
  expect(starts.filter((start, batch) => Math.abs(start - starts[0]! - batch * BATCH) > 1e-6)).toEqual([]);
  expect(starts.filter((start, batch) => start - arrivalOf(batch) > 0.04)).toEqual([]);
});

test('sound never falls far behind after a burst, and starts afresh after a pause', () => {
  const clock = new SampleClock();
  const burst = Array.from({ length: 50 }, () => clock.place(1, BATCH)).filter((start) => start !== null);
  expect(burst).toHaveLength(4);
  expect(clock.place(5, BATCH)).toBeCloseTo(5.035);
});
