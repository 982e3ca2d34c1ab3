export const fightChannels = {};

export type FightEvents = Record<never, never>;
