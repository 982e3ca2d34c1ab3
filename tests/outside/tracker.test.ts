import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe } from 'vitest';
import { trackerCases } from '../sf3/tracker-cases';
import { hasRealFrames, REAL_FRAMES, realFrame } from '../support/real-frames';

/** The centres of the red and the green Ken, model-labelled. */
const CENTRES = [100, 285] as const;

if (!hasRealFrames) console.warn(`The tracker was not tested on real frames: there is no ${REAL_FRAMES}.`);

describe.runIf(hasRealFrames)('on real frames', () => {
  describe.each([1, 2, 3, 4])('round start %i', (number) => trackerCases(() => realFrame(number), CENTRES));
  describe("the engine's own bytes", () =>
    trackerCases(() => gunzipSync(readFileSync(join(REAL_FRAMES, 'round-start-1.rgb.gz'))), CENTRES));
});
