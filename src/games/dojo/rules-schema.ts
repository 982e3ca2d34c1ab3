import { z } from 'zod';
import { moveNames } from '../../shared/moves';
import { ALL_PAD_BITS } from '../../shared/pad';
import { STANDARD_MOVES } from '../standard-moves';
import { FRAME_RULES, type MoveRow, PIXEL_RULES, type Rules, SPEED_RULES } from './rule-types';
import { RULES } from './rules';
import { ATTACK_ACTIONS } from './state';

// The bounds keep a stranger's table from making the engine slow, or its numbers other than small integers.
const amount = z.int().min(0).max(300);
const positive = z.int().min(1).max(300);
const offset = z.int().min(-300).max(300);

const rowSchema = z.object({
  name: z.string().max(60),
  move: z.enum(moveNames(STANDARD_MOVES)),
  action: z.enum(ATTACK_ACTIONS),
  stance: z.enum(['stand', 'crouch', 'air']),
  motion: z.array(z.int().min(1).max(9)).max(8),
  buttons: z.int().min(0).max(ALL_PAD_BITS),
  presses: z.int().min(1).max(2),
  superArt: z.int().min(0).max(3),
  cost: amount,
  tier: positive,
  cancels: z.boolean(),
  startup: positive,
  active: positive,
  recovery: positive,
  strikes: z.int().min(1).max(20),
  invulnerable: amount,
  dodgesFireballs: z.boolean(),
  advance: amount,
  rise: amount,
  fireballSpeed: amount,
  box: z.object({ near: offset, far: offset, bottom: offset, top: offset }),
  guard: z.enum(['mid', 'low', 'high', 'throw']),
  damage: amount,
  chip: amount,
  stun: amount,
  hitStun: amount,
  blockStun: amount,
  push: amount,
  launch: amount,
  gain: amount,
  strength: z.int().min(1).max(4),
}) satisfies z.ZodType<MoveRow>;

export const rulesSchema = z.object({
  engine: z.int().min(1).max(RULES.engine),
  health: positive,
  maxStun: positive,
  superArts: z.array(z.object({ stockSize: positive, maxStocks: z.int().min(1).max(9) })).length(3),
  frames: z.record(z.enum(FRAME_RULES), positive),
  speeds: z.record(z.enum(SPEED_RULES), positive),
  pixels: z.record(z.enum(PIXEL_RULES), positive),
  comboDecay: amount,
  comboFloor: amount,
  repeats: z
    .object({
      run: positive,
      memory: positive,
      rise: amount,
      fall: amount,
      weaker: amount,
      exposed: amount,
      knockdownForce: amount,
    })
    .optional(),
  opening: z.object({ spread: amount, shift: amount, delay: amount }).optional(),
  moves: z.array(rowSchema).max(64),
}) satisfies z.ZodType<Rules>;
