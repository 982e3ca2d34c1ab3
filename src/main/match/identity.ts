import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { DEFAULT_SAMPLING, type Entry, type Identity, type ModelSpec, type Sampling } from '../../shared/fighter';
import { parseSpec } from '../../shared/fighter-spec';
import { CATALOGUE } from '../../shared/local-models';
import { describeSampling } from '../../shared/models';
import { DEFAULT_PROMPT } from '../../shared/prompts/shipped';

export { parseSpec };

export function samplingOf(entry: Entry): Sampling {
  const { sampling } = entry;
  return {
    temperature: sampling?.temperature ?? DEFAULT_SAMPLING.temperature,
    maxTokens: sampling?.maxTokens ?? DEFAULT_SAMPLING.maxTokens,
    reasoning: sampling?.reasoning ?? DEFAULT_SAMPLING.reasoning,
    grammar: sampling?.grammar ?? DEFAULT_SAMPLING.grammar,
  };
}

export function identify(entry: Entry): Identity {
  const spec = parseSpec(entry.spec);
  if (spec.kind !== 'model') {
    // No nickname for a bot, so that it can never pass for a model.
    const key = spec.kind === 'bot' ? `bot:${spec.bot}` : `human:${spec.player}`;
    return { key, name: spec.kind === 'bot' ? key : spec.player, kind: spec.kind, entry: { spec: key } };
  }

  const typed = entry.spec.trim();
  const file = ownFileOf(spec);
  const prompt = entry.prompt ?? DEFAULT_PROMPT;
  const sampling = samplingOf(entry);
  const wording = wordingOf(prompt.source);
  const key = createHash('sha256')
    .update(JSON.stringify([spec.provider, file ?? spec.model, spec.baseUrl, spec.view, wording, sampling]))
    .digest('hex')
    .slice(0, 20);
  const differences = [
    wording !== wordingOf(DEFAULT_PROMPT.source) && prompt.label,
    ...describeSampling(sampling),
  ].filter(Boolean);
  const name = entry.nickname ?? (differences.length > 0 ? `${typed} (${differences.join(', ')})` : typed);
  const anywhere = file && file !== spec.model ? { spec: `local:${file}`, nickname: name } : { spec: typed };
  return { key, name, kind: 'model', entry: { ...entry, ...anywhere, prompt, sampling } };
}

/** A relative path would be another model in another working folder. */
function ownFileOf({ provider, model }: ModelSpec): string | null {
  return provider === 'local' && !CATALOGUE.some(({ id }) => id === model) ? resolve(model).trim() : null;
}

/** A prompt saved again by another editor is the same prompt. */
function wordingOf(source: string): string {
  return source.replace(/\r\n?/g, '\n').trim();
}
