import type { MoveFacts } from '../../../shared/moves';

const ATTACKS_REMEMBERED = 14;
/** Each older attack counts for this much of the next. */
const FADE = 0.88;
/** An attack counts this many times more for each of the two before it that is as it is now. */
const SAME_LEAD_UP = 5;
/** The weight of the chance that they do something new. */
const SURPRISE = 0.6;

interface Beat {
  move: MoveFacts | undefined;
  /** The frames for which they had been free to act, and the pixels by which they came nearer meanwhile. */
  wait: number;
  advance: number;
}

/** An attack that may be coming, though it cannot be seen yet. */
export interface Expected {
  move: MoveFacts | undefined;
  chance: number;
  /** Frames from now. Below 0, it has begun. */
  startsIn: number;
  /** The pixels by which they will first come nearer. */
  advance: number;
}

/** How the opponent has timed their attacks. Most are too quick to be seen, so they can only be expected. */
export class Rhythm {
  private beats: Beat[] = [];
  private weights: number[] = [];

  add(beat: Beat): void {
    const beats = [...this.beats.slice(1 - ATTACKS_REMEMBERED), beat];
    const repeats = (index: number, back: number): boolean =>
      index >= back && beats[index - back]?.move === beats.at(-back)?.move;
    this.beats = beats;
    this.weights = beats.map((_beat, index) => {
      const likeness = repeats(index, 1) ? (repeats(index, 2) ? 2 : 1) : 0;
      return FADE ** (beats.length - 1 - index) * SAME_LEAD_UP ** likeness;
    });
  }

  /** For an opponent who was seen to wait for `waited` frames, and who is free to act in `freeIn`. */
  expect(waited: number, freeIn: number): Expected[] {
    const expected: Expected[] = [];
    let total = SURPRISE;
    this.beats.forEach(({ move, wait, advance }, index) => {
      if (wait < waited) return;
      const chance = this.weights[index] ?? 0;
      total += chance;
      expected.push({ move, chance, startsIn: freeIn + wait, advance: advance * (1 - waited / (wait + 1)) });
    });
    for (const each of expected) each.chance /= total;
    return expected;
  }
}

export function chanceOf(expected: readonly Expected[], matters: (attack: Expected) => boolean): number {
  return expected.reduce((sum, attack) => (matters(attack) ? sum + attack.chance : sum), 0);
}
