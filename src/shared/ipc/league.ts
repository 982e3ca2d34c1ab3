export const leagueChannels = {};

export type LeagueEvents = Record<never, never>;
