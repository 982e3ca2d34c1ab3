import { type ReactNode, useState } from 'react';
import type { PromptVersion } from '../../shared/fighter';
import { freeName, promptOf } from '../../shared/prompts/library';
import { invoke } from '../bridge';
import { toast } from '../ui/toast';
import { NameDialog, type Naming } from './name-dialog';

interface Saver {
  /** Adds a version to the prompt that `base` belongs to or, if that is not the user's own, asks for a new name. */
  save(base: PromptVersion, source: string, onSaved: (name: string) => void): Promise<void>;
  dialog: ReactNode;
}

export function useSave(): Saver {
  const [naming, setNaming] = useState<Naming | null>(null);

  async function save(base: PromptVersion, source: string, onSaved: (name: string) => void): Promise<void> {
    const announce = async (name: string): Promise<void> => {
      onSaved(name);
      toast(`Saved ${(await invoke('prompts.find', { label: name }))?.label}`);
    };
    const library = await invoke('prompts.list');
    const owner = promptOf(base.label, library);
    if (owner && !owner.shipped) {
      await invoke('prompts.save', { name: owner.name, source });
      return announce(owner.name);
    }
    setNaming({
      title: 'Save as your own prompt',
      action: 'Save',
      suggestion: freeName(`my ${owner?.name ?? base.label}`, library),
      hint: owner && `${owner.name} ships with Ringside and stays as it is.`,
      onName: async (name) => announce(await invoke('prompts.create', { name, source, origin: base })),
    });
  }

  return { save, dialog: naming && <NameDialog naming={naming} onClose={() => setNaming(null)} /> };
}
