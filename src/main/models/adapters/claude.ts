import { claudeTraits } from '../families';
import { type Call, REASONING_TOKENS } from './adapter';

interface ClaudeSettings {
  temperature?: number;
  thinking?: { type: string; budget_tokens?: number; display?: string };
  output_config?: { effort: string };
}

/** How one Claude model wants to be told the call's temperature and reasoning. */
export function claudeSettings(modelId: string, { reasoning, temperature: asked }: Call): ClaudeSettings {
  const model = claudeTraits(modelId);
  const temperature = model.refusesTemperature ? undefined : asked;
  if (reasoning === undefined) return { temperature };
  if (reasoning === 'none') {
    if (model.alwaysThinks) return { output_config: { effort: 'low' } };
    // Older models think only when asked.
    return { temperature, thinking: model.adaptive ? { type: 'disabled' } : undefined };
  }
  return model.adaptive
    ? { thinking: { type: 'adaptive', display: 'summarized' }, output_config: { effort: reasoning } }
    : { thinking: { type: 'enabled', budget_tokens: REASONING_TOKENS[reasoning] } };
}
