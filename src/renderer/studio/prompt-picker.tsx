import type { JSX } from 'react';
import type { PromptVersion } from '../../shared/fighter';
import { DEFAULT_PROMPT } from '../../shared/prompts/shipped';
import { invoke } from '../bridge';
import { Select } from '../ui/select';
import { useLibrary } from './library-store';

interface PromptPickerProps {
  value?: PromptVersion;
  onChange(prompt: PromptVersion): void;
  label?: string;
  /** An unsaved text to offer beside the library's. */
  extra?: PromptVersion;
}

/** Every version in the library. The chosen one stays on offer, even if the library no longer has it. */
export function PromptPicker({
  value = DEFAULT_PROMPT,
  onChange,
  label = 'Prompt',
  extra,
}: PromptPickerProps): JSX.Element {
  const stored = useLibrary().data?.flatMap(({ labels }) => labels) ?? [];
  const labels = new Set([...stored, extra?.label ?? value.label, value.label]);

  async function choose(chosen: string): Promise<void> {
    const prompt = chosen === extra?.label ? extra : await invoke('prompts.find', { label: chosen });
    if (prompt) onChange(prompt);
  }

  const options = Array.from(labels, (each) => ({ value: each, label: each }));
  return <Select aria-label={label} value={value.label} options={options} onChange={choose} />;
}
