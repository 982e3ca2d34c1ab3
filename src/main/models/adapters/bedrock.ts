import {
  BedrockRuntimeClient,
  ConverseStreamCommand,
  type ConverseStreamCommandInput,
  type ConverseStreamOutput,
  type TokenUsage,
} from '@aws-sdk/client-bedrock-runtime';
import type { Usage } from '../../../shared/match';
import { type AwsClientConfig, awsFailure } from '../aws/client-config';
import { Failure } from '../faults';
import { type Adapter, type Call, type CallResult, flattenSettings } from './adapter';

/** Any other model fails the call when it is given a cache point. */
const CACHES_PROMPTS = /amazon\.nova|claude-(?!3-(haiku|sonnet|opus|5-sonnet)|v2|instant)/;

const STOPS: Readonly<Record<string, CallResult['stop']>> = {
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  content_filtered: 'filtered',
  guardrail_intervened: 'filtered',
};

type Fields = NonNullable<ConverseStreamCommandInput['additionalModelRequestFields']>;
type Tuning = (call: Call) => { temperature?: number } & object;

export async function createAdapter(config: AwsClientConfig, modelId: string): Promise<Adapter> {
  const client = new BedrockRuntimeClient(config);
  const tune = await tuningFor(modelId);
  return async (call) => {
    const { temperature, ...fields } = tune(call);
    const inferenceConfig = { maxTokens: call.maxTokens, temperature };
    const settings = flattenSettings(fields);
    const command = new ConverseStreamCommand({
      modelId,
      ...messagesOf(call, call.cache && CACHES_PROMPTS.test(modelId)),
      inferenceConfig,
      additionalModelRequestFields: Object.keys(settings).length > 0 ? (fields as Fields) : undefined,
    });
    try {
      const { stream } = await client.send(command, { abortSignal: call.signal });
      call.onSent({ ...flattenSettings(inferenceConfig), ...settings });
      return await read(stream ?? [], call);
    } catch (error) {
      throw awsFailure(error);
    }
  };
}

/** Each family of models has its own fields for reasoning. */
async function tuningFor(modelId: string): Promise<Tuning> {
  if (modelId.includes('claude')) {
    const { claudeSettings } = await import('./claude');
    return (call) => claudeSettings(modelId, call);
  }
  return ({ temperature, reasoning }) => {
    if (reasoning && /openai\.gpt-\d/.test(modelId)) return { temperature, reasoning: { effort: reasoning } };
    if (!reasoning || reasoning === 'none') return { temperature };
    return modelId.includes('amazon.nova')
      ? { reasoningConfig: { type: 'enabled', maxReasoningEffort: reasoning } }
      : { temperature, reasoning_effort: reasoning };
  };
}

function messagesOf(
  { system, turn, picture }: Call,
  cache: boolean,
): Pick<ConverseStreamCommandInput, 'system' | 'messages'> {
  const format = picture?.mediaType === 'image/png' ? 'png' : 'jpeg';
  const images = picture ? [{ image: { format, source: { bytes: picture.bytes } } } as const] : [];
  const cachePoints = cache ? [{ cachePoint: { type: 'default' } } as const] : [];
  return {
    system: system === undefined ? undefined : [{ text: system }, ...cachePoints],
    messages: [{ role: 'user', content: [...images, { text: turn }] }],
  };
}

async function read(stream: AsyncIterable<ConverseStreamOutput> | [], call: Call): Promise<CallResult> {
  let stop: CallResult['stop'] | undefined;
  let usage: Usage | null = null;
  let hiddenReasoning = false;
  let tool: { name: string; input: string } | undefined;
  for await (const { contentBlockStart, contentBlockDelta, contentBlockStop, messageStop, metadata } of stream) {
    const delta = contentBlockDelta?.delta;
    if (delta?.text) call.onChunk({ kind: 'reply', text: delta.text });
    if (delta?.reasoningContent?.text) call.onChunk({ kind: 'reasoning', text: delta.reasoningContent.text });
    if (delta?.reasoningContent?.signature || delta?.reasoningContent?.redactedContent) hiddenReasoning = true;
    if (contentBlockStart?.start?.toolUse) tool = { name: contentBlockStart.start.toolUse.name ?? '', input: '' };
    if (tool) tool.input += delta?.toolUse?.input ?? '';
    if (tool && contentBlockStop) {
      call.onToolCall(tool.name, tool.input);
      tool = undefined;
    }
    if (messageStop) stop = STOPS[messageStop.stopReason ?? ''] ?? 'end';
    if (metadata?.usage) usage = usageOf(metadata.usage);
  }
  if (!stop) throw Failure.unfinished();
  return { stop, usage, hiddenReasoning };
}

function usageOf(usage: TokenUsage): Usage {
  const { inputTokens = 0, outputTokens = 0, cacheReadInputTokens = 0, cacheWriteInputTokens = 0 } = usage;
  return {
    inputTokens: inputTokens + cacheReadInputTokens + cacheWriteInputTokens,
    outputTokens,
    cachedTokens: cacheReadInputTokens,
    cacheWriteTokens: cacheWriteInputTokens,
  };
}
