import { createOpenAI } from '@ai-sdk/openai';
import type { Endpoint } from '../endpoint';
import { type Adapter, SMALLEST_CAP } from './adapter';
import { streamThrough } from './ai-sdk';

export function createAdapter({ url, key }: Endpoint, modelId: string, fetch: typeof globalThis.fetch): Adapter {
  const model = createOpenAI({ baseURL: url, apiKey: key ?? '', fetch }).responses(modelId);
  return (call) => {
    const { reasoning = 'none' } = call;
    // By its own table of models, the SDK would drop or change the level. Only the server may refuse it.
    const level = reasoning !== 'none' && { forceReasoning: true, reasoningEffort: reasoning };
    return streamThrough(model, call, {
      maxOutputTokens: Math.max(call.maxTokens, SMALLEST_CAP),
      // Summaries of reasoning are refused to organisations that OpenAI has not verified.
      providerOptions: { openai: { store: false, reasoningSummary: null, ...level } },
    });
  };
}
