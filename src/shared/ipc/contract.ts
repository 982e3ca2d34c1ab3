import type { z } from 'zod';
import type { Problem } from '../errors';
import type { ResultOf } from './channel';
import { type FightEvents, fightChannels } from './fight';
import { type LeagueEvents, leagueChannels } from './league';
import { type LocalEvents, localChannels } from './local';
import { type MatchesEvents, matchesChannels } from './matches';
import { type ModelsEvents, modelsChannels } from './models';
import { type PlayEvents, playChannels } from './play';
import { type SetupEvents, setupChannels } from './setup';
import { type StudioEvents, studioChannels } from './studio';
import { type SystemEvents, systemChannels } from './system';
import { type TournamentsEvents, tournamentsChannels } from './tournaments';

/** Everything that the window can ask for. */
export const channels = {
  ...fightChannels,
  ...systemChannels,
  ...playChannels,
  ...modelsChannels,
  ...localChannels,
  ...setupChannels,
  ...leagueChannels,
  ...tournamentsChannels,
  ...matchesChannels,
  ...studioChannels,
};

/** Everything that the window is told unasked. */
export type Events = FightEvents &
  SystemEvents &
  PlayEvents &
  ModelsEvents &
  LocalEvents &
  SetupEvents &
  LeagueEvents &
  TournamentsEvents &
  MatchesEvents &
  StudioEvents;

export type ChannelName = keyof typeof channels;
export type ChannelArgs<Name extends ChannelName> = z.input<(typeof channels)[Name]['args']>;
export type ChannelResult<Name extends ChannelName> = ResultOf<(typeof channels)[Name]>;

export type Answer = { ok: true; value: unknown } | { ok: false; problem: Problem };

/** What the preload script puts on `window.ringside`. */
export interface Bridge {
  invoke(name: ChannelName, args: unknown): Promise<Answer>;
  /** Asks for the port that carries events, which arrives as a window message. */
  connect(): void;
  pathOfFile(file: File): string;
}

export type EventMessage = { [Name in keyof Events]: [name: Name, payload: Events[Name]] }[keyof Events];
