/** Gives numbers in [0, 1). */
export type Random = () => number;

export const MAX_SEED = 2 ** 31 - 1;

/** Integer arithmetic only, so a seed gives the same numbers on every machine. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function randomSeed(random: Random = Math.random): number {
  return Math.floor(random() * MAX_SEED);
}
