import { type JSX, useEffect, useMemo, useState } from 'react';
import { type Problem, toProblem } from '../../shared/errors';
import type { Entry, PromptVersion, View } from '../../shared/fighter';
import { viewOf } from '../../shared/fighter-spec';
import { formatCost, formatCount } from '../../shared/format';
import type { RenderedPrompt } from '../../shared/match';
import { compileFor, withPrompt } from '../../shared/prompts/fighter-prompt';
import type { CompiledPrompt } from '../../shared/prompts/template';
import { estimateTokens, PICTURE_TOKENS } from '../../shared/spend';
import { renderScene, type Scene } from '../../shared/studio';
import { useQuery } from '../hooks';
import { classes } from '../ui/classes';
import { ProblemNote } from '../ui/problem-note';
import { Spinner } from '../ui/spinner';
import { Stat } from '../ui/stat';
import { useSettled } from '../ui/use-settled';
import { ScenePicker, useStoredScene } from './scene-picker';
import { useChoices, useFocus, type Workbench } from './studio-store';

const PRICING_DELAY_MS = 300;

export function PreviewTab({ bench }: { bench: Workbench }): JSX.Element {
  const presets = useQuery('studio.presets');
  const stored = useStoredScene();
  const chosen = useFocus((focus) => focus.scene);
  const scene = chosen === 'stored' ? stored.scene : presets.data?.[chosen];
  const problem = presets.problem ?? (chosen === 'stored' ? stored.problem : null);
  return (
    <>
      {presets.data && <ScenePicker presets={presets.data} stored={stored.scene} />}
      <ProblemNote problem={problem} />
      {scene ? <Request bench={bench} scene={scene} /> : !problem && <Spinner label="Loading" block />}
    </>
  );
}

function fill(prompt: CompiledPrompt | null, scene: Scene, view: View): { text?: RenderedPrompt; problem?: Problem } {
  try {
    return prompt ? { text: renderScene(prompt, scene, view) } : {};
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

/** While a tag is half typed, the last text that worked stays in view. */
function Request({ bench, scene }: { bench: Workbench; scene: Scene }): JSX.Element {
  const { check, working } = bench;
  const model = useChoices((choices) => choices.model);
  const prompt = useMemo(
    () => check.prompt && compileFor(withPrompt(model ?? { spec: '' }, working)),
    [check, model, working],
  );
  const view = model ? viewOf(model.spec) : 'text';
  const { text, problem = null } = useMemo(() => fill(prompt, scene, view), [prompt, scene, view]);
  const [lastText, setLastText] = useState<RenderedPrompt>({ system: '', turn: '' });
  useEffect(() => text && setLastText(text), [text]);

  const { system, turn } = text ?? lastText;
  const tokens = estimateTokens(system + turn) + (view === 'vision' ? PICTURE_TOKENS : 0);
  return (
    <>
      <ProblemNote problem={problem} />
      <div className={classes('studio-request', !text && 'studio-stale')}>
        <label className="field studio-system">
          <span className="field-label">System{!text && ', until the problem is mended'}</span>
          <textarea readOnly aria-label="System" value={system} />
        </label>
        <label className="field">
          <span className="field-label">Turn{view === 'vision' && ', sent with the picture'}</span>
          <textarea readOnly aria-label="Turn" value={turn} />
        </label>
      </div>
      <div className="studio-figures">
        <Stat label="Tokens a request" value={`≈${formatCount(tokens)}`} />
        {model ? (
          <MatchCost model={model} prompt={bench.working} />
        ) : (
          <Stat label="Cost a match" value={<small>Choose a model</small>} />
        )}
      </div>
    </>
  );
}

function MatchCost({ model, prompt }: { model: Entry; prompt: PromptVersion }): JSX.Element {
  const { data } = useQuery('studio.matchSpend', { entry: { ...model, prompt: useSettled(prompt, PRICING_DELAY_MS) } });
  if (data?.tokens) return <Stat label="Tokens a best of 3 (price unknown)" value={`≈${formatCount(data.tokens)}`} />;
  const cost = data && (data.usd > 0 ? `≈${formatCost(data.usd)}` : 'Free');
  return <Stat label="Cost a best of 3" value={cost ?? '–'} />;
}
