import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModelV4 } from '@ai-sdk/provider';
import type { Endpoint } from '../endpoint';
import type { Adapter, Call } from './adapter';
import { streamThrough } from './ai-sdk';

export function createAdapter(
  { url, key, provider }: Endpoint,
  modelId: string,
  fetch: typeof globalThis.fetch,
): Adapter {
  const modelWith = (includeUsage: boolean): LanguageModelV4 =>
    createOpenAICompatible({ name: 'chat', baseURL: url, apiKey: key ?? undefined, fetch, includeUsage }).chatModel(
      modelId,
    );
  const [counting, plain] = [modelWith(true), modelWith(false)];

  function reasoningFields(level: Call['reasoning']): Record<string, string | { enabled: boolean }> {
    if (level === undefined) return {};
    if (!provider.reasoningSwitch) return { reasoningEffort: level };
    return level === 'none' ? { reasoning: { enabled: false } } : { reasoningEffort: level };
  }

  return (call) => {
    const asksForUsage = call.streamOptions && !provider.noStreamOptions;
    const fields = { [call.capField]: call.maxTokens, ...reasoningFields(call.reasoning) };
    return streamThrough(asksForUsage ? counting : plain, call, {
      maxOutputTokens: undefined,
      reasoning: undefined,
      providerOptions: { chat: fields },
    });
  };
}
