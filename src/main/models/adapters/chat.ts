import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModelV4 } from '@ai-sdk/provider';
import type { Endpoint } from '../endpoint';
import type { Body, Transport } from '../transport';
import type { Adapter, Call } from './adapter';
import { streamThrough } from './ai-sdk';

const STOP_EVENT = Buffer.from('\n\ndata: {"choices":[{"delta":{},"finish_reason":"stop"}]}\n\n');
/** Enough to hold a marker that is cut between two chunks. */
const OVERLAP = 32;

export function createAdapter({ url, key, provider }: Endpoint, modelId: string, send: Transport['fetch']): Adapter {
  const fetch: typeof globalThis.fetch = (address, init) => send(address, init, withFinishReason);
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
      // The SDK strips the cause from OpenRouter's errors.
      includeRawChunks: provider.id === 'openrouter',
      providerOptions: { chat: fields },
    });
  };
}

/** Some servers end with `[DONE]` alone. The SDK swallows that, and their replies would seem cut off. */
async function* withFinishReason(body: Body): Body {
  let hasReason = false;
  let latest = '';
  for await (const chunk of body) {
    yield chunk;
    latest = latest.slice(-OVERLAP) + chunk.toString('latin1');
    hasReason ||= /"finish_reason":\s*"\w/.test(latest);
  }
  if (!hasReason && /^data: ?\[DONE\]\s*$/m.test(latest)) yield STOP_EVENT;
}
