import { z } from 'zod';
import type { GameFrame } from '../game';
import { speedSchema as speed } from '../game-speed';
import type { MatchEvent, MatchSnapshot, MatchSummary } from '../match';
import { entrantSchema, matchOptionsSchema, promptVersionSchema, seedSchema, sideSchema } from '../schemas';
import { takes } from './channel';

const match = z.object({ matchId: z.string().max(100) });
/** The window numbers its own subscriptions. */
const watch = z.object({ watchId: z.int() });

export const fightChannels = {
  /** Ends the fight that it replaces, and gives the new one's id. */
  'fight.start': takes(
    matchOptionsSchema.extend({ entries: z.tuple([entrantSchema, entrantSchema]), seed: seedSchema, speed }),
  ).gives<string>(),
  'fight.stop': takes(match).gives<void>(),
  'fight.setPaused': takes(match.extend({ paused: z.boolean() })).gives<void>(),
  'fight.setSpeed': takes(match.extend({ speed })).gives<void>(),
  'fight.setPrompt': takes(match.extend({ side: sideSchema, prompt: promptVersionSchema })).gives<void>(),
  /** Sends a snapshot, then each event. False when the match is no longer running. */
  'watch.events': takes(match.extend(watch.shape)).gives<boolean>(),
  'watch.frames': takes(match.extend({ ...watch.shape, fps: z.int().min(1).max(60) })).gives<boolean>(),
  'watch.end': takes(watch).gives<void>(),
};

export type MatchUpdate = MatchEvent | { type: 'snapshot'; snapshot: MatchSnapshot };

export type FightEvents = {
  'watch.event': { watchId: number; update: MatchUpdate };
  'watch.frame': { watchId: number; frame: GameFrame };
  'match.saved': MatchSummary;
};
