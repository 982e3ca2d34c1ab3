import { Copy, Download, Ellipsis, Save, TextCursorInput, Trash2, Undo2, Upload } from 'lucide-react';
import { type JSX, useState } from 'react';
import { freeName, type PromptListing } from '../../shared/prompts/library';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { Button, IconButton } from '../ui/button';
import { ConfirmDialog, type Question } from '../ui/confirm-dialog';
import { ProblemNote } from '../ui/problem-note';
import { Select } from '../ui/select';
import { toast } from '../ui/toast';
import { PromptEditor } from './editor/prompt-editor';
import { forgetDraft, setDraft, useDrafts } from './library-store';
import { Menu, type MenuItem } from './menu';
import { NameDialog, type Naming } from './name-dialog';
import { useChoices, type Workbench } from './studio-store';
import { startTrial } from './trial-store';
import { useSave } from './use-save';

function open(name: string | null): void {
  if (name !== null) useChoices.setState({ name });
}

export function EditorPane({ bench, library }: { bench: Workbench; library: PromptListing[] }): JSX.Element {
  const { prompt, working, isDraft, check } = bench;
  const { name, latest, shipped } = prompt;
  const drafts = useDrafts();
  const [naming, setNaming] = useState<Naming | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const saver = useSave();

  const canSave = isDraft && check.prompt !== null;
  const save = useAction(async () => {
    if (!canSave) return;
    await saver.save(latest, working.source, (savedAs) => {
      if (savedAs !== name) setDraft(name, null);
      open(savedAs);
    });
  });

  const duplicating: Naming = {
    title: `Duplicate ${working.label}`,
    action: 'Duplicate',
    suggestion: freeName(name, library),
    onName: async (copy) => open(await invoke('prompts.create', { name: copy, source: working.source, origin: null })),
  };
  const renaming: Naming = {
    title: `Rename ${name}`,
    action: 'Rename',
    suggestion: name,
    hint: 'Matches already fought keep the old name.',
    async onName(newName) {
      const renamed = await invoke('prompts.rename', { name, newName });
      if (renamed !== name) forgetDraft(name);
      open(renamed);
    },
  };
  const discarding: Question = {
    title: 'Discard the draft?',
    text: `The editor goes back to ${latest.label}.`,
    action: 'Discard',
    onConfirm: () => setDraft(name, null),
  };
  const deleting: Question = {
    title: `Delete ${name}?`,
    text: 'All its versions leave the library. Stored matches and roster fighters keep their own copy of the text.',
    action: 'Delete',
    onConfirm: () => invoke('prompts.remove', { name }).then(() => forgetDraft(name)),
  };
  const items: MenuItem[] = [
    { label: 'Duplicate', icon: Copy, run: () => setNaming(duplicating) },
    { label: 'Rename', icon: TextCursorInput, disabled: shipped, run: () => setNaming(renaming) },
    { label: 'Import a file', icon: Upload, run: () => invoke('prompts.import').then(open) },
    {
      label: 'Export as a file',
      icon: Download,
      run: () => invoke('prompts.export', working).then((path) => path && toast(`Wrote ${path}`)),
    },
    { label: 'Discard the draft', icon: Undo2, disabled: !isDraft, run: () => setQuestion(discarding) },
    { label: 'Delete', icon: Trash2, disabled: shipped, run: () => setQuestion(deleting) },
  ];

  const options = library.map((each) => {
    const stored = drafts.has(each.name) ? drafts.get(each.name) !== null : each.hasDraft;
    const unsaved = each.name === name ? isDraft : stored;
    return { value: each.name, label: `${each.labels[0]}${unsaved ? ' · unsaved draft' : ''}` };
  });
  return (
    <section className="panel studio-editor" aria-label="Editor">
      <div className="row">
        <Select aria-label="Open prompt" className="grow" value={name} options={options} onChange={open} />
        <Menu items={items}>
          <IconButton icon={Ellipsis} label="More for this prompt" />
        </Menu>
        <Button variant="primary" icon={Save} disabled={!canSave} busy={save.busy} onClick={save.run}>
          Save
        </Button>
      </div>
      <ProblemNote problem={save.problem} />
      <PromptEditor
        key={name}
        source={working.source}
        problems={check.problems}
        onChange={(source) => setDraft(name, source)}
        onSubmit={() => startTrial(bench)}
        onSave={save.run}
      />
      {saver.dialog}
      {naming && <NameDialog naming={naming} onClose={() => setNaming(null)} />}
      {question && <ConfirmDialog question={question} onClose={() => setQuestion(null)} />}
    </section>
  );
}
