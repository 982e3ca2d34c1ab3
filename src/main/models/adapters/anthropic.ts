import { createAnthropic } from '@ai-sdk/anthropic';
import type { Endpoint } from '../endpoint';
import type { Adapter } from './adapter';
import { streamThrough } from './ai-sdk';
import { claudeSettings } from './claude';

export function createAdapter({ url, key }: Endpoint, modelId: string, fetch: typeof globalThis.fetch): Adapter {
  const model = createAnthropic({ baseURL: url, apiKey: key ?? '', fetch }).messages(modelId);
  return (call) => {
    const budgetTokens = claudeSettings(modelId, call).thinking?.budget_tokens;
    if (!budgetTokens) return streamThrough(model, call);
    // The SDK adds the budget to the cap itself.
    return streamThrough(model, call, {
      maxOutputTokens: call.maxTokens - budgetTokens,
      providerOptions: { anthropic: { thinking: { type: 'enabled', budgetTokens } } },
    });
  };
}
