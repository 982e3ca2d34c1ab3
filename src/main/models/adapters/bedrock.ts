import {
  BedrockRuntimeClient,
  ConverseStreamCommand,
  type ConverseStreamCommandInput,
  type ConverseStreamOutput,
  type TokenUsage,
} from '@aws-sdk/client-bedrock-runtime';
import type { Usage } from '../../../shared/match';
import { type AwsClientConfig, awsFailure } from '../aws/client-config';
import { THINKS_ONLY_AT_HIGH } from '../families';
import { Failure } from '../faults';
import { type Adapter, type Call, type CallResult, flattenSettings } from './adapter';
import { claudeSettings } from './claude';

/** Any other model fails the call when it is given a cache point. */
const CACHES_PROMPTS = /amazon\.nova|claude-(?!3-(haiku|sonnet|opus|5-sonnet)|v2|instant)/;
const NESTS_EFFORT = /openai\.gpt-\d|xai\.grok/;
/** These take the effort in Converse's own field. */
const TAKES_OUTPUT_CONFIG = /kimi-k[3-9]|zai\.glm-(5\.|[6-9])/;

const STOPS: Readonly<Record<string, CallResult['stop']>> = {
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  content_filtered: 'filtered',
  guardrail_intervened: 'filtered',
};

type Fields = NonNullable<ConverseStreamCommandInput['additionalModelRequestFields']>;

export function createAdapter(config: AwsClientConfig, modelId: string): Adapter {
  const client = new BedrockRuntimeClient(config);
  return async (call) => {
    const { temperature, effort, ...fields } = tune(modelId, call);
    const inferenceConfig = { maxTokens: call.sendsCap ? call.maxTokens : undefined, temperature };
    const outputConfig = effort ? { effort } : undefined;
    const settings = flattenSettings(fields);
    const command = new ConverseStreamCommand({
      modelId,
      ...messagesOf(call, call.cache && CACHES_PROMPTS.test(modelId)),
      inferenceConfig,
      outputConfig,
      additionalModelRequestFields: Object.keys(settings).length > 0 ? (fields as Fields) : undefined,
    });
    try {
      const { stream } = await client.send(command, { abortSignal: call.signal });
      call.onSent({ ...flattenSettings({ ...inferenceConfig, outputConfig }), ...settings });
      return await read(stream ?? [], call);
    } catch (error) {
      throw awsFailure(error);
    }
  };
}

/** Each family has its own field for reasoning, and most ignore another family's without a word. */
function tune(modelId: string, call: Call): { temperature?: number; effort?: string; [field: string]: unknown } {
  if (modelId.includes('claude')) return { ...claudeSettings(modelId, call) };
  const { temperature, reasoning } = call;
  if (reasoning && NESTS_EFFORT.test(modelId)) return { temperature, reasoning: { effort: reasoning } };
  if (!reasoning || reasoning === 'none') return { temperature };
  if (TAKES_OUTPUT_CONFIG.test(modelId)) return { temperature, effort: reasoning };
  if (THINKS_ONLY_AT_HIGH.test(modelId)) return { temperature, reasoning_config: reasoning };
  return modelId.includes('amazon.nova')
    ? { temperature, reasoningConfig: { type: 'enabled', maxReasoningEffort: reasoning } }
    : { temperature, reasoning_effort: reasoning };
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
