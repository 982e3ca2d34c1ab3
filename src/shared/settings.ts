import { z } from 'zod';
import { controlsSchema } from './controls';
import type { Problem } from './errors';

export const MOST_PRICE = 10_000;
export const MOST_VIDEO_MB = 1_000_000;
const dollarsAMillion = z.number().min(0).max(MOST_PRICE);

export const settingsSchema = z.object({
  /** Null follows the reasoning level and the clock. */
  firstTokenTimeoutSeconds: z.number().min(1).max(600).nullable().default(null),
  /** The most that one match may spend. Null sizes it to the fighters. */
  matchBudgetUsd: z.number().min(0.01).max(1000).nullable().default(null),
  /** The same bound for fighters whose price is unknown. */
  matchTokenCap: z.int().min(1000).max(1e9).default(2_000_000),
  boothBudgetUsd: z.number().min(0).max(1000).default(5),
  /** The user's own prices, by `provider:model`. They come before any other. */
  prices: z.record(z.string().max(1000), z.object({ input: dollarsAMillion, output: dollarsAMillion })).default({}),
  playerName: z.string().trim().min(1).max(40).default('Player'),
  volume: z.number().min(0).max(1).default(0.6),
  muted: z.boolean().default(false),
  controls: controlsSchema.prefault({}),
  /** Empty strings leave the choice to the usual variables and files. */
  awsProfile: z.string().max(200).default(''),
  awsRegion: z.string().max(40).default(''),
  awsInstanceMetadata: z.boolean().default(false),
  /** Base URLs of the user's own chat-completions servers. */
  customServers: z.array(z.url().max(500)).max(50).default([]),
  /** Null leaves a DIAMBRA set-up in use where there is one, and means MAME otherwise. */
  sf3Engine: z.enum(['mame', 'diambra']).nullable().default(null),
  mamePath: z.string().max(4096).default(''),
  romPath: z.string().max(4096).default(''),
  /** Space-separated `host:port` of engines that already run. */
  engineAddresses: z.string().max(2000).default(''),
  maxEngines: z.int().min(1).max(16).default(2),
  videoQuotaMb: z.int().min(0).max(MOST_VIDEO_MB).default(2000),
});

/** Any other setting, a new one included, bears on what is spent or on who pays. */
export const FREE_OF_COST: readonly (keyof typeof settingsSchema.shape)[] = [
  'playerName',
  'volume',
  'muted',
  'controls',
  'customServers',
  'sf3Engine',
  'mamePath',
  'romPath',
  'engineAddresses',
  'maxEngines',
  'videoQuotaMb',
];

export type Settings = z.infer<typeof settingsSchema> & {
  /** Set while the file holds something unreadable that may be a limit. */
  unreadableLimit?: Problem | null;
};
