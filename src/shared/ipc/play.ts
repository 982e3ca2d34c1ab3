export const playChannels = {};

export type PlayEvents = Record<never, never>;
