import type { Identity } from './fighter';

interface Kind {
  title: string;
  /** It is asked for its moves, so it has decisions and a reaction time. */
  replies: boolean;
  /** It has a prompt and sampling settings. */
  readsPrompt: boolean;
  /** It comes with the game and costs nothing, so boards show it as a yardstick. */
  scripted: boolean;
  /** A person plays it, in the window, and its matches are never rated. */
  holdsPad: boolean;
}

/** All that differs between kinds of fighter, other than how each is seated. */
export const KINDS: Readonly<Record<Identity['kind'], Kind>> = {
  model: { title: 'Model', replies: true, readsPrompt: true, scripted: false, holdsPad: false },
  program: { title: 'Program', replies: true, readsPrompt: false, scripted: false, holdsPad: false },
  bot: { title: 'Bot', replies: false, readsPrompt: false, scripted: true, holdsPad: false },
  human: { title: 'Human', replies: false, readsPrompt: false, scripted: false, holdsPad: true },
};
