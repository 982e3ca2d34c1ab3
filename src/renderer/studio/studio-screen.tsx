import { type JSX, useEffect, useMemo } from 'react';
import { draftLabel, type LibraryPrompt, type PromptListing } from '../../shared/prompts/library';
import { DEFAULT_PROMPT } from '../../shared/prompts/shipped';
import { checkPrompt } from '../../shared/prompts/template';
import { invoke } from '../bridge';
import { navigate, useRoute } from '../navigation';
import { ProblemNote } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import type { Choice } from '../ui/select';
import { Spinner } from '../ui/spinner';
import { Tabs } from '../ui/tabs';
import { CoachTab } from './coach-tab';
import { DuelTab } from './duel-tab';
import { EditorPane } from './editor-pane';
import { HistoryTab } from './history-tab';
import { setDraft, useDraft, useLibrary, usePrompt } from './library-store';
import { ModelBar } from './model-bar';
import { PreviewTab } from './preview-tab';
import { previewDecision, type StudioTab, useChoices, useFocus, type Workbench } from './studio-store';
import { TrialTab } from './trial-tab';
import './studio.css';

const TABS: Choice<StudioTab>[] = [
  { value: 'preview', label: 'Preview' },
  { value: 'try', label: 'Drills' },
  { value: 'duel', label: 'Duel' },
  { value: 'coach', label: 'Coach' },
  { value: 'history', label: 'History' },
];

// This module loads while the user is idle, which is the time to stage the presets. The preview reports any fault.
invoke('studio.presets').catch(() => {});

export default function StudioScreen(): JSX.Element {
  const situation = useRoute((route) => route.situation);
  useEffect(() => {
    if (!situation) return;
    previewDecision(situation);
    navigate({ screen: 'studio' });
  }, [situation]);

  const { data: library, problem: libraryProblem } = useLibrary();
  const chosen = useChoices((choices) => choices.name);
  const listing = library?.find(({ name }) => name === chosen) ?? library?.find(({ hasDraft }) => hasDraft);
  const name = listing?.name ?? DEFAULT_PROMPT.label;
  useEffect(() => {
    if (library && chosen === null) useChoices.setState({ name });
  }, [library, chosen, name]);
  const { data: prompt, problem } = usePrompt(library ? name : (chosen ?? name));

  if (library && prompt) return <Studio prompt={prompt} library={library} />;
  return (
    <Screen title="Studio">
      {(libraryProblem ?? problem) ? (
        <ProblemNote problem={libraryProblem ?? problem} />
      ) : (
        <Spinner label="Loading" block />
      )}
    </Screen>
  );
}

function useWorkbench(prompt: LibraryPrompt): Workbench {
  const { name, latest, earlier } = prompt;
  const draft = useDraft(prompt);
  useEffect(() => {
    if (draft === latest.source) setDraft(name, null);
  }, [name, draft, latest.source]);

  const source = draft ?? latest.source;
  const check = useMemo(() => checkPrompt(source), [source]);
  const isDraft = source !== latest.source;
  const working = { label: isDraft ? draftLabel(name) : latest.label, source };
  return { prompt, working, isDraft, previous: isDraft ? latest : earlier[0], check };
}

function Studio({ prompt, library }: { prompt: LibraryPrompt; library: PromptListing[] }): JSX.Element {
  const bench = useWorkbench(prompt);
  const tab = useFocus((focus) => focus.tab);
  return (
    <Screen
      title="Studio"
      note="Change a prompt, and learn whether it got better."
      actions={<ModelBar bench={bench} />}
      className="studio"
    >
      <EditorPane bench={bench} library={library} />
      <section className="panel studio-tools" aria-label="Tools">
        <Tabs label="Tools" value={tab} options={TABS} onChange={(next) => useFocus.setState({ tab: next })}>
          {tab === 'preview' && <PreviewTab bench={bench} />}
          {tab === 'try' && <TrialTab bench={bench} />}
          {tab === 'duel' && <DuelTab key={prompt.name} bench={bench} />}
          {tab === 'coach' && <CoachTab bench={bench} />}
          {tab === 'history' && <HistoryTab key={prompt.name} bench={bench} />}
        </Tabs>
      </section>
    </Screen>
  );
}
