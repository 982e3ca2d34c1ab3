import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { DUEL_OPTIONS } from '../../shared/duel';
import type { Entry, PromptVersion } from '../../shared/fighter';
import type { MatchOptions } from '../../shared/match';
import type { LibraryPrompt } from '../../shared/prompts/library';
import type { PromptCheck } from '../../shared/prompts/template';
import type { StoredDecision } from '../../shared/studio';

export type StudioTab = 'preview' | 'try' | 'duel' | 'coach' | 'history';

interface Choices {
  /** The prompt in the editor. */
  name: string | null;
  /** The model that the prompt is priced for, tried on and sparred with. */
  model: Entry | null;
  /** More models for the drills. */
  others: Entry[];
  coach: Entry | null;
  duelOptions: MatchOptions;
}

/** Remembered between launches. */
export const useChoices = create<Choices>()(
  persist<Choices>(() => ({ name: null, model: null, others: [], coach: null, duelOptions: DUEL_OPTIONS }), {
    name: 'studio',
  }),
);

interface Focus {
  tab: StudioTab;
  /** A preset's place, or the stored decision. */
  scene: number | 'stored';
  stored: StoredDecision | null;
  /** What a try covers. */
  scope: 'drills' | 'situation';
  /** The key of the fighter that the coach is to read. */
  pupil: string | null;
}

export const useFocus = create<Focus>(() => ({ tab: 'preview', scene: 0, stored: null, scope: 'drills', pupil: null }));

export function previewDecision(stored: StoredDecision): void {
  useFocus.setState({ tab: 'preview', scene: 'stored', stored });
}

/** In the studio the editor supplies the prompt, so a roster fighter brings only its model and settings. */
export function withoutPrompt({ spec, sampling }: Entry): Entry {
  return { spec, sampling };
}

/** The prompt in the editor, as the tabs need it. */
export interface Workbench {
  prompt: LibraryPrompt;
  /** The text in the editor: the draft, or else the latest version. */
  working: PromptVersion;
  isDraft: boolean;
  /** The version before `working`. */
  previous: PromptVersion | undefined;
  check: PromptCheck;
}
