import type { JSX } from 'react';
import { defaultSamplingFor, type Entry, type Sampling, type View } from '../../shared/fighter';
import { bareSpec, givesOrders, providerOf, viewOf, withView } from '../../shared/fighter-spec';
import { fightingWith, promptFor, withPrompt } from '../../shared/prompts/fighter-prompt';
import { PromptPicker } from '../studio/prompt-picker';
import { Field } from '../ui/field';
import { NumberInput } from '../ui/number-input';
import { Segmented } from '../ui/segmented';
import { type Choice, Select } from '../ui/select';
import { Switch } from '../ui/switch';
import { useCatalogue } from './catalogue-store';
import './fighter.css';

const VIEWS: Choice<View>[] = [
  { value: 'text', label: 'Text', hint: 'The state of the fight, in words' },
  { value: 'vision', label: 'Vision', hint: 'The words, and a picture of the game' },
];

const REASONING: Choice<Sampling['reasoning']>[] = [
  { value: 'none', label: 'Off' },
  { value: 'low', label: 'Low' },
  { value: 'medium', label: 'Medium' },
  { value: 'high', label: 'High' },
];

interface FighterFormProps {
  value: Entry;
  onChange(entry: Entry): void;
  /** False where the prompt comes from elsewhere. */
  prompt?: boolean;
}

/** Everything about a model that is part of its rated identity. */
export function FighterForm({ value, onChange, prompt = true }: FighterFormProps): JSX.Element {
  const orders = givesOrders(value.spec);
  const sampling = { ...defaultSamplingFor(orders), ...value.sampling };
  const change = (changes: Partial<Sampling>): void => onChange({ ...value, sampling: { ...sampling, ...changes } });
  const view = viewOf(value.spec);
  const isInApp = providerOf(value.spec) === 'local';
  const textSpec = bareSpec(value.spec);
  const isBlind = useCatalogue(({ sources }) =>
    sources?.some(({ models }) => models.some(({ spec, vision }) => spec === textSpec && vision === false)),
  );
  return (
    <div className="fighter-form">
      {prompt && (
        <Field
          label="Way of fighting"
          group
          className="fighter-prompt"
          hint="It says what to do when, and its fighter has the reflexes."
        >
          <Switch label="Standing orders" checked={orders} onChange={(on) => onChange(fightingWith(value, on))} />
        </Field>
      )}
      {prompt && (
        <Field label="Prompt" group className="fighter-prompt">
          <PromptPicker value={promptFor(value)} onChange={(chosen) => onChange(withPrompt(value, chosen))} />
        </Field>
      )}
      <Field
        label="Speech"
        group
        className="fighter-prompt"
        hint="Its words appear over its fighter, and cost a few tokens."
      >
        <Switch
          label="Talks to the audience"
          checked={value.speaks ?? false}
          onChange={(speaks) => onChange({ ...value, speaks })}
        />
      </Field>
      {isInApp ? (
        <Field label="Grammar" group>
          <Switch label="Legal moves only" checked={sampling.grammar} onChange={(grammar) => change({ grammar })} />
        </Field>
      ) : (
        <Field label="View" group hint={isBlind && view === 'vision' && 'Listed as text only.'}>
          <Segmented
            label="View"
            value={view}
            options={VIEWS}
            onChange={(next) => onChange({ ...value, spec: withView(value.spec, next) })}
          />
        </Field>
      )}
      <Field label="Reasoning">
        <Select value={sampling.reasoning} options={REASONING} onChange={(reasoning) => change({ reasoning })} />
      </Field>
      <Field label="Temperature">
        <NumberInput
          min={0}
          max={2}
          step={0.1}
          value={sampling.temperature}
          onChange={(temperature) => change({ temperature })}
        />
      </Field>
      <Field label="Token cap">
        <NumberInput min={8} max={16_384} value={sampling.maxTokens} onChange={(maxTokens) => change({ maxTokens })} />
      </Field>
    </div>
  );
}
