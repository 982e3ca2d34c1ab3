import { RingsideError } from '../../shared/errors';
import { FRAMES_PER_SECOND, type Pair } from '../../shared/game';
import type { Recording } from '../../shared/match';
import { ALL_PAD_BITS, type Pad } from '../../shared/pad';
import { step } from './engine';
import type { Rules } from './rule-types';
import { createWorld, type DojoSetup, type World } from './world';

export type DojoRecording = Recording & { rules: string; checksum: string };

/** Four hours, which is twice as long as a match is allowed to run. */
const MAX_RECORDED_FRAMES = 4 * 60 * 60 * FRAMES_PER_SECOND;

// Inputs are little-endian 32-bit words: the seed, the options, then one for each run of frames with the same pads.
const WORD_BYTES = 4;
const HEADER_WORDS = 2;
const PAD_BITS = 10;
const RUN_SHIFT = 2 * PAD_BITS;
const LONGEST_RUN = 2 ** (32 - RUN_SHIFT) - 1;

const HASH_START = 0x811c9dc5 | 0;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x01000193);
  return mixed ^ (mixed >>> 15);
}

function toHex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function rulesVersionOf(rulesJson: string): string {
  return `dojo-${toHex(new TextEncoder().encode(rulesJson).reduce(mix, HASH_START))}`;
}

function packPads(pads: Pair<Pad>): number {
  return (pads[0] & ALL_PAD_BITS) | ((pads[1] & ALL_PAD_BITS) << PAD_BITS);
}

export function unpackPads(packed: number): Pair<Pad> {
  return [packed & ALL_PAD_BITS, (packed >> PAD_BITS) & ALL_PAD_BITS];
}

/** Plays a match, and keeps what is needed to play it again and to prove that it went the same way. */
export class Recorder {
  readonly world: World;
  private readonly runs: number[] = [];
  private packed = 0;
  private runLength = 0;
  private hash = HASH_START;

  constructor(rules: Rules, setup: DojoSetup) {
    this.world = createWorld(rules, setup);
  }

  get checksum(): string {
    return toHex(this.hash);
  }

  step(pads: Pair<Pad>): void {
    const { world } = this;
    step(world, pads);

    const packed = packPads(pads);
    if (packed !== this.packed || this.runLength === LONGEST_RUN) this.endRun();
    this.packed = packed;
    this.runLength++;

    let hash = mix(mix(this.hash, packed), world.timerFrames);
    for (const { x, y, health, meter } of world.fighters) hash = mix(mix(mix(mix(hash, x), y), health), meter);
    this.hash = hash;
  }

  finish(): DojoRecording {
    this.endRun();
    const { seed, rounds, roundSeconds, superArt } = this.world.setup;
    const words = [seed, (rounds === 'endless' ? 0 : rounds) | (roundSeconds << 8) | (superArt << 16), ...this.runs];
    const view = new DataView(new ArrayBuffer(words.length * WORD_BYTES));
    for (const [index, word] of words.entries()) view.setInt32(index * WORD_BYTES, word, true);
    const rules = JSON.stringify(this.world.rules);
    return { game: 'dojo', rules, inputs: new Uint8Array(view.buffer), checksum: this.checksum };
  }

  private endRun(): void {
    if (this.runLength > 0) this.runs.push(this.packed | (this.runLength << RUN_SHIFT));
    this.runLength = 0;
  }
}

export function damagedReplay(detail: string): RingsideError {
  return new RingsideError(`This replay cannot be played: ${detail}.`, 'Ask for the match to be exported again.');
}

/** The setup is as found, and still to be checked. `pads` has one entry for each frame, for `unpackPads`. */
export function decodeInputs(inputs: Uint8Array): { setup: Record<keyof DojoSetup, unknown>; pads: Uint32Array } {
  const words = inputs.length / WORD_BYTES;
  if (!Number.isInteger(words) || words < HEADER_WORDS) throw damagedReplay('its inputs are cut short');
  const view = new DataView(inputs.buffer, inputs.byteOffset, inputs.length);
  const wordAt = (index: number): number => view.getUint32(index * WORD_BYTES, true);

  let frames = 0;
  for (let index = HEADER_WORDS; index < words; index++) {
    const runLength = wordAt(index) >>> RUN_SHIFT;
    frames += runLength;
    if (runLength === 0) throw damagedReplay('its inputs are damaged');
    if (frames > MAX_RECORDED_FRAMES) throw damagedReplay('it is longer than four hours');
  }
  const pads = new Uint32Array(frames);
  for (let index = HEADER_WORDS, frame = 0; index < words; index++) {
    const end = frame + (wordAt(index) >>> RUN_SHIFT);
    pads.fill(wordAt(index), frame, end);
    frame = end;
  }
  const options = wordAt(1);
  const rounds = options & 0xff || 'endless';
  return { setup: { seed: wordAt(0), rounds, roundSeconds: (options >> 8) & 0xff, superArt: options >>> 16 }, pads };
}
