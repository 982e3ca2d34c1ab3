export const studioChannels = {};

export type StudioEvents = Record<never, never>;
