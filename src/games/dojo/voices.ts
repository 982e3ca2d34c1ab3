import type { Voice } from '../module';
import type { SoundName } from './sound-cues';

function noise(from: number, to: number, length: number, level: number, attack = 0): Voice {
  return { wave: 'noise', pitch: [from, to], length, level, attack };
}

function thump(from: number, length: number, level: number, delay = 0): Voice {
  return { wave: 'sine', pitch: [from, 42], length, level, delay };
}

function note(pitch: number, length: number, level: number, delay = 0): Voice {
  return { wave: 'triangle', pitch: [pitch, pitch], length, level, delay };
}

/** Struck metal rings in overtones that are not whole multiples, and the high ones die first. */
function metal(pitch: number, length: number, level: number): Voice[] {
  return [1, 1.52, 2.31, 3.17, 4.43].map((overtone, index) => ({
    wave: 'sine',
    pitch: [pitch * overtone, pitch * overtone * 0.99],
    length: length / (1 + index * 0.4),
    level: level / (1 + index * 0.7),
  }));
}

export const VOICES: Readonly<Record<SoundName, (strength: number) => Voice[]>> = {
  swing: (strength) => [noise(2600 - strength * 450, 500, 0.1 + strength * 0.05, 0.55, 0.025)],
  hit: (strength) => [
    noise(3200 - strength * 400, 500, 0.05 + strength * 0.05, 0.9),
    thump(280 - strength * 30, 0.08 + strength * 0.06, 0.35 + strength * 0.12),
  ],
  block: () => [noise(4200, 2400, 0.05, 0.4), { wave: 'triangle', pitch: [520, 240], length: 0.08, level: 0.35 }],
  parry: () => [noise(6000, 4000, 0.05, 0.3), ...metal(1320, 0.55, 0.2)],
  clash: () => [noise(1800, 240, 0.4, 0.5), thump(200, 0.25, 0.25)],
  grab: () => [noise(700, 1500, 0.09, 0.6), thump(150, 0.08, 0.25)],
  'throw-escape': () => [noise(2400, 900, 0.12, 0.3), note(660, 0.12, 0.12)],
  fall: () => [noise(500, 120, 0.3, 0.8), thump(120, 0.32, 0.6), thump(90, 0.16, 0.25, 0.2)],
  ko: () => [noise(2400, 90, 1.3, 0.7), thump(160, 1.1, 0.6), ...metal(98, 2.6, 0.25)],
  stale: () => [note(147, 0.1, 0.06)],
  dizzy: () => [1760, 2093, 1760, 2349].map((pitch, index) => note(pitch, 0.12, 0.1, index * 0.11)),
  fireball: () => [noise(350, 1900, 0.7, 1.4, 0.08), { wave: 'sawtooth', pitch: [190, 70], length: 0.35, level: 0.12 }],
  super: () => [
    noise(400, 7000, 0.75, 0.35, 0.55),
    { wave: 'sawtooth', pitch: [110, 880], length: 0.7, level: 0.1, attack: 0.5 },
    ...metal(880, 0.8, 0.18),
  ],
  jump: () => [noise(500, 1300, 0.16, 0.45, 0.03)],
  land: () => [noise(600, 250, 0.06, 0.25), thump(110, 0.08, 0.2)],
  dash: () => [noise(1800, 700, 0.2, 0.5, 0.03)],
  round: () => [
    thump(130, 0.35, 0.55),
    thump(130, 0.35, 0.45, 0.3),
    thump(150, 0.3, 0.5, 0.6),
    noise(900, 300, 0.06, 0.4),
  ],
  fight: () => [noise(3000, 900, 0.5, 0.25), ...metal(196, 1.9, 0.3)],
  time: () => metal(587, 1.4, 0.28),
  tick: () => [note(1047, 0.07, 0.2)],
  victory: () => [294, 392, 440, 587, 784].map((pitch, index) => note(pitch, 0.4 + index * 0.2, 0.2, index * 0.1)),
};
