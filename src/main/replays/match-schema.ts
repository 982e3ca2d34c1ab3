import { z } from 'zod';
import { ACTIVITIES, FRAMES_PER_SECOND, FULL_HEALTH } from '../../shared/game';
import { CLOCKS, REPLY_STOPS, UNUSABLE_CAUSES } from '../../shared/match';
import type { PortableMatch } from '../../shared/replay';
import { entrySchema, matchOptionsSchema, seedSchema, sideSchema } from '../../shared/schemas';
import { EXCHANGE_RESULTS, RANGES } from '../../shared/situation';

const MOST_FRAMES = 3 * 3600 * FRAMES_PER_SECOND;
const MOST_ITEMS = 50_000;
const MOST_ORDERS = 50;
const LONGEST_TEXT = 1_000_000;
const LONGEST_NAME = 4000;

/** Stops at the first bad item, where `z.array` would collect an issue for each of millions. */
function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .custom<unknown[]>((value) => Array.isArray(value) && value.length <= MOST_ITEMS, 'Not a list, or too long')
    .transform((values, context) => {
      const items: Item[] = [];
      for (const [index, value] of values.entries()) {
        const { data, error } = item.safeParse(value);
        if (error) {
          const [issue] = error.issues;
          context.addIssue({ code: 'custom', message: issue?.message, path: [index, ...(issue?.path ?? [])] });
          return z.NEVER;
        }
        items.push(data);
      }
      return items;
    });
}

function pair<Item extends z.ZodType>(item: Item): z.ZodTuple<[Item, Item], null> {
  return z.tuple([item, item]);
}

const text = z.string().max(LONGEST_TEXT);
const name = z.string().max(LONGEST_NAME);
const move = z.string().min(1).max(60);
const count = z.int().min(0);
const amount = z.number().min(0);
const frame = count.max(MOST_FRAMES);
const health = z.number().min(0).max(FULL_HEALTH);
const bytes = z.base64().transform((encoded) => new Uint8Array(Buffer.from(encoded, 'base64')));
const spend = { inputTokens: amount, outputTokens: amount, costUsd: amount.nullable(), estimated: z.boolean() };

const fighterView = z.object({
  health,
  meter: amount,
  side: z.enum(['left', 'right']),
  lastMoves: list(move),
  airborne: z.boolean().nullable(),
  stunned: z.boolean(),
  roundsWon: count,
  activity: z.enum(ACTIVITIES).nullish(),
  cornered: z.boolean().nullish(),
  character: name.nullish(),
  habits: list(z.object({ move, count, hits: count })).nullish(),
});

const exchange = z.object({
  who: z.enum(['me', 'opponent']),
  move,
  range: z.enum(RANGES),
  result: z.enum(EXCHANGE_RESULTS).nullable(),
  damage: amount,
});

const situation = z.object({
  me: fighterView,
  opponent: fighterView,
  distance: z.number().nullable(),
  range: z.enum(RANGES),
  score: z.number(),
  timer: z.number(),
  round: count,
  incomingFireball: z.boolean().nullable(),
  moves: list(move),
  powerMoves: list(move),
  fireballDistance: z.number().nullish(),
  history: list(exchange).nullish(),
  clock: z.enum(CLOCKS).optional(),
  notes: text.nullish(),
  orders: list(z.object({ when: name, moves: name, used: count, hits: count })).nullish(),
  invented: list(name).optional(),
  speaks: z.boolean().optional(),
});

const decision = z.object({
  index: count,
  side: sideSchema,
  round: count,
  frame,
  state: situation,
  prompt: z.object({ system: count, turn: text }),
  reply: text,
  reasoning: text,
  moves: list(move),
  rejected: list(z.object({ text, reason: z.enum(['unknown', 'unavailable']) })),
  refusal: z.boolean(),
  played: count,
  fault: text.nullable(),
  interrupted: z.boolean(),
  stop: z.enum(REPLY_STOPS).nullable().default(null),
  note: text.optional(),
  say: text.optional(),
  orders: list(name).optional(),
  firstTokenMs: amount.nullable(),
  firstMoveMs: amount.nullable(),
  firstInputMs: amount.nullable(),
  totalMs: amount.nullable(),
  ...spend,
});

const orderMoment = { side: sideSchema, frame };
const orderEvent = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('given'),
    orders: z.array(z.object({ when: move, moves: name })).max(MOST_ORDERS),
    ...orderMoment,
  }),
  z.object({ kind: z.literal('fired'), when: move, move, ...orderMoment }),
  z.object({ kind: z.literal('hit'), when: move, ...orderMoment }),
]);

const sideStats = z.object({
  moveCounts: z.record(move, count),
  repeats: count,
  attacks: count,
  hits: count,
  damageDealt: amount,
  damageTaken: amount,
  distanceSum: amount,
  distanceSamples: count,
  fightFrames: count,
  waitingFrames: count,
  replies: count,
  linesListed: count,
  inventions: list(text),
  refusals: list(text),
  unusable: z.partialRecord(z.enum(UNUSABLE_CAUSES), count).optional(),
  reactionMs: amount.nullable(),
  ...spend,
});

const recording = z.object({
  game: matchOptionsSchema.shape.game,
  inputs: bytes,
  rules: text.optional(),
  checksum: name.optional(),
  // The video travels in the file. A name from a stranger must never become a path on this machine.
  video: z.null().optional(),
});

/** The JSON in a match file. */
export const portableMatchSchema: z.ZodType<PortableMatch> = z
  .object({
    ...matchOptionsSchema.shape,
    id: z.string().regex(/^[\w-]{1,64}$/),
    startedAt: z.iso.datetime(),
    seed: seedSchema,
    rulesVersion: name,
    fighters: pair(name),
    fighterKeys: pair(name),
    outcome: z.enum(['win', 'draw', 'void']),
    winner: sideSchema.nullable(),
    rated: z.boolean(),
    reason: text.nullable(),
    voidCause: z.enum(['stopped', 'budget', 'setup', 'provider', 'engine', 'slow-machine']).nullable(),
    faultSide: sideSchema.nullable(),
    roundsWon: pair(count),
    frames: frame,
    lateFrames: frame,
    costUsd: amount.nullable(),
    estimated: z.boolean().optional(),
    appVersion: name.optional(),
    engine: name.optional(),
    characters: pair(name).optional(),
    finalHealth: list(pair(health)).optional(),
    framesPerStep: count.optional(),
    fingerprint: z.int().optional(),
    series: z.object({ name, slot: count }).nullable(),
    identities: pair(
      z.object({
        key: name,
        name,
        kind: z.enum(['model', 'program', 'bot', 'human']),
        version: count.optional(),
        origin: name.optional(),
        entry: entrySchema,
      }),
    ),
    sent: pair(z.record(name, z.union([name, z.number(), z.boolean()])).nullable()),
    stats: pair(sideStats),
    systemPrompts: list(text),
    decisions: list(decision),
    timeline: list(z.object({ frame, health: pair(health) })),
    promptChanges: list(z.object({ side: sideSchema, frame, label: name })),
    orderLog: list(orderEvent).optional(),
    recording: recording.nullable(),
  })
  .refine((match) => (match.outcome === 'win') === (match.winner !== null), 'The outcome and the winner disagree')
  .refine((match) => (match.recording?.game ?? match.game) === match.game, 'The recording is of another game')
  .refine(
    ({ decisions, systemPrompts }) =>
      decisions.every(({ index, prompt }, place) => index === place && prompt.system < systemPrompts.length),
    'A decision is out of place',
  );
