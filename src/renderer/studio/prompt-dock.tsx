import { Save, X, Zap } from 'lucide-react';
import { type JSX, useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { PromptVersion } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { CORNER_NAMES, otherSide, SIDES, type Side } from '../../shared/game';
import type { MatchSnapshot } from '../../shared/match';
import { type LibraryPrompt, promptOf } from '../../shared/prompts/library';
import { DEFAULT_PROMPT } from '../../shared/prompts/shipped';
import { checkPrompt } from '../../shared/prompts/template';
import { invoke } from '../bridge';
import { noteSavedPrompt } from '../fight/fight-store';
import { useAction } from '../hooks';
import { Button, IconButton } from '../ui/button';
import { ProblemNote } from '../ui/problem-note';
import { Segmented } from '../ui/segmented';
import { Spinner } from '../ui/spinner';
import { PromptEditor } from './editor/prompt-editor';
import { setDraft, useDraft, useLibrary, usePrompt } from './library-store';
import { useSave } from './use-save';
import './dock.css';

const APPLY_KEYS = navigator.userAgent.includes('Mac') ? '⌘ Enter' : 'Ctrl Enter';

interface CornerEdit {
  /** The fighter's text now. */
  live: string;
  /** The version that edits start from: the fighter's own, until one is saved here. */
  base: PromptVersion;
  /** The library's prompt whose one draft this corner has typed in. */
  drafting: string | null;
  /** The draft, where the library has no such prompt, or the other corner has its draft. */
  looseDraft: string | null;
}

/** By match and side, so that closing the dock forgets nothing. */
const useCornerEdits = create<Record<string, CornerEdit>>(() => ({}));

interface CornerProps {
  match: MatchSnapshot;
  side: Side;
  edit: CornerEdit;
  onEdit(changes: Partial<CornerEdit>): void;
}

export function PromptDock({ match, onClose }: { match: MatchSnapshot; onClose(): void }): JSX.Element {
  const sides = SIDES.filter((seat) => KINDS[match.identities[seat].kind].readsPrompt);
  const [chosen, setChosen] = useState<Side>(0);
  const side = sides.includes(chosen) ? chosen : (sides[0] ?? 0);
  const { name, entry } = match.identities[side];
  const base = entry.prompt ?? DEFAULT_PROMPT;
  const key = `${match.id} ${side}`;
  const edit = useCornerEdits((edits) => edits[key]) ?? { live: base.source, base, drafting: null, looseDraft: null };
  const taken = useCornerEdits((edits) => edits[`${match.id} ${otherSide(side)}`]?.drafting);
  const library = useLibrary();
  const listing = library.data && promptOf(edit.base.label, library.data);
  const owner = listing?.name === taken ? undefined : listing;
  const onEdit = (changes: Partial<CornerEdit>): void =>
    useCornerEdits.setState((edits) => ({ [key]: { ...edit, ...edits[key], ...changes } }));
  const corner = { match, side, edit, onEdit };

  return (
    <section className={`panel dock side-${side}`} aria-label="Prompt editor">
      <div className="row">
        <div className="grow">
          <h2>Prompt</h2>
          <p className="dock-fighter truncate">{name}</p>
        </div>
        {sides.length === 2 && (
          <Segmented<Side>
            label="Corner"
            value={side}
            options={SIDES.map((seat) => ({
              value: seat,
              label: CORNER_NAMES[seat],
              hint: match.identities[seat].name,
            }))}
            onChange={setChosen}
          />
        )}
        <IconButton icon={X} label="Close the prompt editor" onClick={onClose} />
      </div>
      {sides.length === 0 && <p className="dim">No model is in this fight, so there is no prompt to change.</p>}
      {sides.length > 0 && owner && <LibraryCorner key={`${side} ${owner.name}`} name={owner.name} {...corner} />}
      {sides.length > 0 && !owner && !library.loading && <CornerEditor key={side} {...corner} />}
    </section>
  );
}

function LibraryCorner({ name, ...corner }: CornerProps & { name: string }): JSX.Element {
  const { data, problem } = usePrompt(name);
  if (data) return <CornerEditor prompt={data} {...corner} />;
  return problem ? <ProblemNote problem={problem} /> : <Spinner label="Loading" block />;
}

/** It shares the prompt's one draft with the studio, so an edit outlasts the fight and a crash. */
function CornerEditor({ match, side, edit, onEdit, prompt }: CornerProps & { prompt?: LibraryPrompt }): JSX.Element {
  const draft = useDraft(prompt) ?? edit.looseDraft;
  const source = draft ?? edit.base.source;
  const { problems } = useMemo(() => checkPrompt(source), [source]);
  const { save, dialog } = useSave();
  function change(text: string | null): void {
    if (prompt) setDraft(prompt.name, text);
    onEdit(prompt ? { drafting: prompt.name, looseDraft: null } : { looseDraft: text });
  }
  useEffect(() => {
    if (draft === edit.base.source && draft === prompt?.latest.source) setDraft(prompt.name, null);
  }, [draft, edit.base.source, prompt]);

  const obstacle = obstacleIn(match);
  const canApply = !obstacle && problems.length === 0 && source !== edit.live;
  const apply = useAction(async () => {
    if (!canApply) return;
    const label = `${prompt?.name ?? edit.base.label}, edit ${match.promptChanges.length + 1}`;
    await invoke('fight.setPrompt', { matchId: match.id, side, prompt: { label, source } });
    onEdit({ live: source });
  });

  const canSave = draft !== null && problems.length === 0;
  const keep = useAction(async () => {
    if (!canSave) return;
    await save(edit.base, source, async (name) => {
      const base = (await invoke('prompts.find', { label: name })) ?? edit.base;
      onEdit({ base });
      noteSavedPrompt(side, base);
      if (name !== prompt?.name) change(null);
    });
  });

  const note = source === edit.live ? 'The fighter is using this text.' : 'Your draft is not applied yet.';
  const stakes = match.setup.rounds !== 'endless' && match.promptChanges.length === 0;
  return (
    <>
      <PromptEditor source={source} problems={problems} onChange={change} onSubmit={apply.run} onSave={keep.run} />
      <ProblemNote problem={apply.problem ?? keep.problem} />
      <output className="dock-note dim">
        {obstacle ?? `${note}${stakes ? ' Applying a change makes the match unrated.' : ''}`}
      </output>
      <div className="row">
        <Button className="grow" variant="primary" icon={Zap} disabled={!canApply} onClick={apply.run}>
          Apply <kbd>{APPLY_KEYS}</kbd>
        </Button>
        <Button icon={Save} disabled={!canSave} busy={keep.busy} onClick={keep.run}>
          Save
        </Button>
      </div>
      {dialog}
    </>
  );
}

function obstacleIn({ status, series }: MatchSnapshot): string | null {
  if (series) return 'A match of a tournament or a duel keeps its prompts.';
  if (status.state === 'preparing') return 'The fight is about to start.';
  return status.state === 'ended' ? 'The fight is over. A rematch uses the text that was last saved.' : null;
}
