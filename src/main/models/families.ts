// What is known of a model from its id alone, so that no request is spent on finding it out.
import { UsageError } from '../../shared/errors';
import { DEFAULT_SAMPLING, type ModelSpec, type Sampling } from '../../shared/fighter';
import type { Quirk } from './quirks';

const CLAUDE = /claude-(?<family>[a-z]+)-(?<major>\d)(?:[-.](?<minor>\d)(?!\d))?/;
const OPENAI_ALWAYS_THINKS = /(^|[/.])(o\d(-|$)|gpt-5(-mini|-nano|-codex|-\d|$)|gpt-[\d.]+-(pro|astra))/;
const OPENAI_NEVER_THINKS = /^(ft:)?(chatgpt|gpt-[34]|gpt-5-chat)/;
/** On Bedrock, any level below `high` leaves these without reasoning. */
export const THINKS_ONLY_AT_HIGH = /zai\.glm-(4|5$)|kimi-k2\.5/;

const KNOWN: readonly [RegExp, Quirk][] = [
  [/titan-text|mistral\.(mistral-7b|mixtral-8x7b)/, 'no-system'],
  [/xai\.grok-4\.[6-9]|moonshotai\.kimi-k3/, 'no-temperature'],
  [/gpt-oss|kimi-k3|glm-5\.3|openai\.gpt-6-astra|^gemini-(?![12]\.).*pro/, 'least-is-low'],
  [OPENAI_ALWAYS_THINKS, 'always-reasons'],
  [/gemini-(2\.5-pro|3\.[7-9]|flash-latest)|grok-4(?!.*non-reasoning)/, 'always-reasons'],
  [/deepseek[.-]r1|-thinking|qwq|magistral|minimax-m/i, 'always-reasons'],
];

export function knownQuirks(modelId: string, { reasoning }: Sampling): Set<Quirk> {
  const quirks = new Set(KNOWN.flatMap(([pattern, quirk]) => (pattern.test(modelId) ? [quirk] : [])));
  if (claudeTraits(modelId).alwaysThinks) quirks.add('always-reasons');
  if (modelId.includes('amazon.nova-2') && reasoning === 'high') quirks.add('no-cap').add('no-temperature');
  return quirks;
}

export function claudeTraits(modelId: string): Record<'adaptive' | 'refusesTemperature' | 'alwaysThinks', boolean> {
  const { family, major = 0, minor = 0 } = CLAUDE.exec(modelId)?.groups ?? {};
  const version = Number(`${major}.${minor}`);
  return {
    adaptive: version >= 4.6,
    refusesTemperature: version >= 4.7,
    alwaysThinks: family === 'fable' || (version >= 5.5 && family !== 'haiku'),
  };
}

/** The default is no part of a fighter's name, so it alone may be left out for a model that takes no temperature. */
export function choseTemperature({ temperature }: Sampling): boolean {
  return temperature !== DEFAULT_SAMPLING.temperature;
}

/** A fighter is named and rated by its settings, so one that would not reach the model is an error. */
export function refuseUnsentSettings(spec: ModelSpec, sampling: Sampling): void {
  const { provider, model } = spec;
  const { reasoning } = sampling;
  if (reasoning !== 'none' && provider === 'openai' && OPENAI_NEVER_THINKS.test(model)) {
    throw new UsageError(`${model} cannot reason.`, 'Set its reasoning to none, or choose a model that reasons.');
  }
  if (['low', 'medium'].includes(reasoning) && provider === 'bedrock' && THINKS_ONLY_AT_HIGH.test(model)) {
    throw new UsageError(`${model} has only one level of reasoning.`, 'Set its reasoning to high or none.');
  }
  if (choseTemperature(sampling) && !takesTemperature(spec, sampling)) {
    throw new UsageError(
      `${model} takes no temperature${reasoning === 'none' ? '' : ' while it reasons'}.`,
      `Leave its temperature at the default, ${DEFAULT_SAMPLING.temperature}.`,
    );
  }
}

function takesTemperature({ provider, model }: ModelSpec, sampling: Sampling): boolean {
  const reasons = sampling.reasoning !== 'none';
  if (provider === 'openai') return !reasons && !OPENAI_ALWAYS_THINKS.test(model);
  if (provider === 'anthropic' || (provider === 'bedrock' && model.includes('claude'))) {
    return !reasons && !claudeTraits(model).refusesTemperature;
  }
  return !knownQuirks(model, sampling).has('no-temperature');
}
