import { expect, test } from 'vitest';
import { playBots } from '../../scripts/art/bot-match';
import { cuesBetween } from '../../src/games/dojo/sound-cues';
import { SUBPIXELS } from '../../src/games/dojo/state';
import { scene } from './rig';

const match = await playBots(['master', 'rushdown'], { seed: 3, rounds: 1 });
const heard = (states) =>
  states.slice(1).flatMap((state, index) => cuesBetween(states[index], state).map(({ name }) => name));

test('a match is heard from the drums to the fanfare', () => {
  const names = heard(match);
  expect(names.slice(0, 2)).toEqual(['round', 'fight']);
  expect(names.filter((name) => name === 'ko')).toHaveLength(1);
  expect(names).toContain('hit');
  expect(names.at(-1)).toBe('victory');
});

test('no sound is lost or repeated when frames are skipped or shown twice', () => {
  const skipping = match.filter((_, index) => index % 5 === 0 || index === match.length - 1);
  expect(heard(skipping).sort()).toEqual(heard(match).sort());
  expect(heard(match.flatMap((state) => [state, state]))).toEqual(heard(match));
});

test('seeking is silent', () => {
  expect(heard(match.toReversed())).toEqual([]);
  expect(heard(match.filter((_, index) => index % 50 === 0))).toEqual([]);
});

test('a sound comes from its side of the screen', () => {
  const land = (x) => ({
    kind: 'land',
    frame: 501,
    side: 0,
    x: x * SUBPIXELS,
    y: 0,
    direction: 1,
    strength: 1,
    combo: 0,
  });
  const cues = cuesBetween(scene(), scene({ frame: 501, impacts: [land(-80), land(80)] }));
  expect(cues.map(({ pan }) => Math.sign(pan))).toEqual([-1, 1]);
});

test('the last five seconds tick', () => {
  const countdown = Array.from({ length: 600 }, (_, frame) => scene({ frame, timerFrames: 600 - frame }));
  expect(heard(countdown)).toEqual(Array(5).fill('tick'));
});
