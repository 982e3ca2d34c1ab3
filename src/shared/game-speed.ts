import { z } from 'zod';

export const SLOWEST_SPEED = 0.25;
export const SPEED_STEP = 0.05;
export const speedSchema = z.number().min(SLOWEST_SPEED).max(1);

/** About what a person takes to see something and press a button. */
const HUMAN_REACTION_MS = 250;

/** The speed at which a model's wait costs it as many frames as a person's reaction does at full speed. */
export function fairSpeed(reactionMs: number): number {
  const stepsInFull = 1 / SPEED_STEP;
  const speed = Math.round((HUMAN_REACTION_MS / reactionMs) * stepsInFull) / stepsInFull;
  return Math.max(SLOWEST_SPEED, Math.min(1, speed));
}
