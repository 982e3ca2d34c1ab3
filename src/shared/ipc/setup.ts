export const setupChannels = {};

export type SetupEvents = Record<never, never>;
