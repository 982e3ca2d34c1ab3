import { z } from 'zod';
import { ALL_PAD_BITS } from './pad';
import { moveSchema } from './schemas';

export const humanInputSchema = z.object({
  pad: z.int().min(0).max(ALL_PAD_BITS),
  /** A one-button special that was just pressed. */
  special: moveSchema.optional(),
});
export type HumanInput = z.infer<typeof humanInputSchema>;

export const controlsSchema = z.object({});
