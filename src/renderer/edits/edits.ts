import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import type { BoardEdit, StoredEdit } from '../../shared/board-edits';
import { invoke } from '../bridge';
import { useQuery } from '../hooks';
import { toast } from '../ui/toast';

const useLatestChange = create<{ edit?: StoredEdit }>(() => ({}));

export async function makeEdit(asked: BoardEdit): Promise<void> {
  const edit = await invoke('league.edit', asked);
  useLatestChange.setState({ edit });
  toast(`${edit.description}.`);
}

export async function undoEdit({ number }: StoredEdit): Promise<void> {
  const edit = await invoke('league.undo', { number });
  useLatestChange.setState({ edit });
  toast(`Undone: ${edit.description}.`);
}

/** After each edit that this window makes or undoes. */
export function useEdited(listener: () => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => useLatestChange.subscribe(() => hear()), []);
}

export function useEdits(): StoredEdit[] {
  const { data = [], reload } = useQuery('league.edits');
  useEdited(reload);
  return data;
}
