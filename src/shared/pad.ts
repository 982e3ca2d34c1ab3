/** Everything held on one frame, as a bit set. Directions are relative to the screen. */
export type Pad = number;

export const PAD = { up: 1, down: 2, left: 4, right: 8, lp: 16, mp: 32, hp: 64, lk: 128, mk: 256, hk: 512 } as const;

export const NEUTRAL: Pad = 0;
export const ALL_PAD_BITS: Pad = 1023;

/** 1 faces the right of the screen. */
export type Facing = 1 | -1;
