/** In the order of the rail and the menu. */
export const SCREEN_TITLES = {
  fight: 'Fight',
  tournament: 'Tournament',
  leaderboard: 'Leaderboard',
  insights: 'Insights',
  matches: 'Matches',
  studio: 'Studio',
  booth: 'Booth',
  models: 'Models',
  setup: 'Street Fighter',
  settings: 'Settings',
} as const;

export type ScreenId = keyof typeof SCREEN_TITLES;
export const SCREENS = Object.keys(SCREEN_TITLES) as ScreenId[];
