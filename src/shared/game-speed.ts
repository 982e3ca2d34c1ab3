import { z } from 'zod';

export const SLOWEST_SPEED = 0.25;
export const SPEED_STEP = 0.05;
export const speedSchema = z.number().min(SLOWEST_SPEED).max(1);

/** About what a person takes to see something and press a button. */
const HUMAN_REACTION_MS = 250;

/** The speed at which a model's wait costs it as many frames as a person's reaction does at full speed. */
export function fairSpeed(reactionMs: number): number {
  return stepSpeed(HUMAN_REACTION_MS / reactionMs, 0);
}

/** The nearest speed on offer, moved by a number of steps. */
export function stepSpeed(speed: number, steps: number): number {
  const stepsInFull = 1 / SPEED_STEP;
  return Math.max(SLOWEST_SPEED, Math.min(1, (Math.round(speed * stepsInFull) + steps) / stepsInFull));
}
