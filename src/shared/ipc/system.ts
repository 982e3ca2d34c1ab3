export const systemChannels = {};

export type SystemEvents = Record<never, never>;
