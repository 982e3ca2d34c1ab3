import { createGoogleGenerativeAI } from '@ai-sdk/google';
import type { Endpoint } from '../endpoint';
import { type Adapter, REASONING_TOKENS } from './adapter';
import { streamThrough } from './ai-sdk';

const TAKES_A_BUDGET = /^gemini-2\./;

export function createAdapter({ url, key }: Endpoint, modelId: string, fetch: typeof globalThis.fetch): Adapter {
  const model = createGoogleGenerativeAI({ baseURL: url, apiKey: key ?? '', fetch }).languageModel(modelId);
  return (call) => {
    const { reasoning = 'none' } = call;
    if (reasoning === 'none') return streamThrough(model, call);
    // The SDK's own budgets are larger than the room that the cap leaves, and it changes a level that it doubts.
    const amount = TAKES_A_BUDGET.test(modelId)
      ? { thinkingBudget: REASONING_TOKENS[reasoning] }
      : { thinkingLevel: reasoning };
    const thinkingConfig = { includeThoughts: true, ...amount };
    return streamThrough(model, call, { reasoning: undefined, providerOptions: { google: { thinkingConfig } } });
  };
}
