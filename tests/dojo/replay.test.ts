import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type DojoRecording, rulesVersionOf } from '../../src/games/dojo/recording';
import { Playback } from '../../src/games/dojo/replay';
import { RULES } from '../../src/games/dojo/rules';
import type { DojoState } from '../../src/games/dojo/state';
import { pictureOf } from '../../src/games/dojo/world';
import { RingsideError } from '../../src/shared/errors';
import { brawl } from './brawl';

const SETUP = { seed: 5, rounds: 3, roundSeconds: 30, superArt: 2 } as const;
const states: DojoState[] = [];
const played = brawl(SETUP, (world) => {
  states[world.frame] = pictureOf(world);
});
const recording = played.finish();

function wordsOf(...words: number[]) {
  return Uint8Array.from([...recording.inputs.slice(0, 8), ...new Uint8Array(Uint32Array.from(words).buffer)]);
}

function withRules(changes: object) {
  return { rules: JSON.stringify({ ...RULES, ...changes }) };
}

test('a recording gives its match back', () => {
  const replay = new Playback(recording);
  expect(replay).toMatchObject({ setup: SETUP, frames: played.world.frame });
  const { winner, fighters } = played.world;
  expect(replay.verify()).toEqual({ verified: true, finished: true, winner, roundsWon: fighters.map((f) => f.wins) });
});

test('any frame can be sought, in any order', () => {
  const replay = new Playback(recording);
  const seek = (frame: number) => void expect(replay.stateAt(frame)).toEqual(states[frame]);
  fc.assert(fc.property(fc.integer({ min: 1, max: replay.frames }), seek), { seed: 1, numRuns: 60 });
  expect(replay.stateAt(1e9)).toEqual(states.at(-1));
  expect(replay.stateAt(-5).frame).toBe(0);
});

test('one changed input fails the checksum', () => {
  const inputs = recording.inputs.slice();
  inputs[400]! ^= 16;
  expect(new Playback({ ...recording, inputs }).verify().verified).toBe(false);
});

test('a match under another table has another version, and still plays by its own rules', () => {
  const rules = { ...RULES, moves: RULES.moves.map((move) => ({ ...move, damage: move.damage * 2 })) };
  const old = brawl(SETUP, undefined, rules).finish();
  expect(rulesVersionOf(old.rules)).not.toBe(rulesVersionOf(recording.rules));
  expect(new Playback(old).verify()).toMatchObject({ verified: true, finished: true });
  expect(new Playback({ ...old, rules: recording.rules }).verify().verified).toBe(false);
});

describe('a recording that is refused before a frame is played', () => {
  test.each<[string, Partial<DojoRecording>, RegExp]>([
    ['no inputs', { inputs: new Uint8Array() }, /cut short/],
    ['half a word', { inputs: recording.inputs.slice(0, -2) }, /cut short/],
    ['a run of no frames', { inputs: wordsOf(1) }, /inputs are damaged/],
    ['days of play in a few bytes', { inputs: wordsOf(...new Array(5000).fill(0xfff00000)) }, /four hours/],
    ['impossible settings', { inputs: new Uint8Array(8).fill(255) }, /settings are damaged/],
    ['rules that are not JSON', { rules: '{"engine":' }, /rules are damaged/],
    ['huge rules', { rules: ' '.repeat(200_000) }, /too long/],
    ['a newer engine', withRules({ engine: RULES.engine + 1 }), /newer version/],
    ['no gravity', withRules({ speeds: { ...RULES.speeds, gravity: 0 } }), /rules are damaged/],
    ['a missing number', withRules({ frames: { intro: 60 } }), /rules are damaged/],
    ['a fraction', withRules({ health: 0.5 }), /rules are damaged/],
    ['too many moves', withRules({ moves: new Array(65).fill(RULES.moves[0]) }), /rules are damaged/],
  ])('%s', (_fault, damage, message) => {
    const open = () => new Playback({ ...recording, ...damage });
    expect(open).toThrow(RingsideError);
    expect(open).toThrow(message);
  });
});

test('any table that is accepted plays to the end, with finite positions', () => {
  const play = (numbers: number[]) => {
    let next = 0;
    const bounded = /engine|motion|buttons|presses|superArt|strikes|strength|maxStocks|^\d/;
    const rules = JSON.stringify(RULES, (key, value) =>
      typeof value === 'number' && !bounded.test(key) ? numbers[next++ % numbers.length] : value,
    );
    const { frame, fighters } = new Playback({ ...recording, rules }).stateAt(Number.POSITIVE_INFINITY);
    expect(frame).toBe(played.world.frame);
    expect(fighters.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))).toBe(true);
  };
  const number = fc.oneof(fc.constantFrom(1, 300), fc.integer({ min: 1, max: 300 }));
  fc.assert(fc.property(fc.array(number, { minLength: 1, maxLength: 40 }), play), { seed: 1, numRuns: 100 });
});
