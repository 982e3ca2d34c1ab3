import { create } from 'zustand';
import { MAX_PROMPT_CHARACTERS } from '../../shared/fighter';
import type { LibraryPrompt, PromptListing } from '../../shared/prompts/library';
import { invoke } from '../bridge';
import { type Query, useEvent, useQuery } from '../hooks';
import { toastProblem } from '../ui/toast';

/** What has been typed since the window opened, by prompt. It is always at least as new as the stored draft. */
export const useDrafts = create<ReadonlyMap<string, string | null>>(() => new Map());

/** Null discards the draft. Each change is stored at once, so a crash has nothing to lose. */
export function setDraft(name: string, source: string | null): void {
  useDrafts.setState((drafts) => new Map(drafts).set(name, source), true);
  if ((source?.length ?? 0) <= MAX_PROMPT_CHARACTERS) invoke('prompts.setDraft', { name, source }).catch(toastProblem);
}

/** For a name that no longer stands for that prompt. */
export function forgetDraft(name: string): void {
  useDrafts.setState((drafts) => new Map([...drafts].filter(([key]) => key !== name)), true);
}

export function useDraft(prompt: LibraryPrompt | undefined): string | null {
  return useDrafts((drafts) => (prompt && (drafts.has(prompt.name) ? drafts.get(prompt.name) : prompt.draft)) ?? null);
}

export function useLibrary(): Query<PromptListing[]> {
  const query = useQuery('prompts.list');
  useEvent('prompts.changed', query.reload);
  return query;
}

export function usePrompt(name: string): Query<LibraryPrompt> {
  const query = useQuery('prompts.open', { name });
  useEvent('prompts.changed', query.reload);
  return query;
}
