export const localChannels = {};

export type LocalEvents = Record<never, never>;
