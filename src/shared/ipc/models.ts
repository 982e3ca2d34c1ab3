export const modelsChannels = {};

export type ModelsEvents = Record<never, never>;
