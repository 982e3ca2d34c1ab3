import {
  APICallError,
  InvalidResponseDataError,
  type LanguageModelV4,
  type LanguageModelV4CallOptions,
  type LanguageModelV4Prompt,
  type LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import { z } from 'zod';
import { Failure, notAStream } from '../faults';
import { type Call, type CallResult, flattenSettings } from './adapter';

type Finish = Extract<LanguageModelV4StreamPart, { type: 'finish' }>;

const streamErrorSchema = z.object({
  message: z.string(),
  statusCode: z.number().nullish(),
  code: z.union([z.string(), z.number()]).nullish(),
});

/** Calls the provider directly: `streamText` adds retries, tools and several more stream stages, all unwanted here. */
export async function streamThrough(
  model: LanguageModelV4,
  call: Call,
  overrides: Partial<LanguageModelV4CallOptions> = {},
): Promise<CallResult> {
  try {
    const { stream, request, response } = await model.doStream({
      prompt: promptOf(call),
      temperature: call.temperature,
      maxOutputTokens: call.maxTokens,
      reasoning: call.reasoning,
      abortSignal: call.signal,
      ...overrides,
    });
    call.onSent(flattenSettings(request?.body ?? {}));
    const finish = await read(stream, call);
    if (finish && hasEnded(finish)) return resultOf(finish);
    const contentType = response?.headers?.['content-type'] ?? '';
    if (contentType.includes('html')) throw Failure.notAnApi();
    throw contentType.includes('json') ? notAStream() : Failure.unfinished();
  } catch (error) {
    if (!APICallError.isInstance(error) || !error.statusCode || error.statusCode < 300) throw error;
    const { statusCode: status, responseHeaders: headers, responseBody: body } = error;
    // The SDK gives only the status text for an error in a shape that it does not know.
    const isPlain = error.data === undefined && body && !body.trimStart().startsWith('<');
    throw new Failure(isPlain ? body : error.message, { status, headers, body });
  }
}

async function read(stream: ReadableStream<LanguageModelV4StreamPart>, call: Call): Promise<Finish | undefined> {
  let finish: Finish | undefined;
  let lastEvent: unknown;
  for await (const part of stream) {
    if (part.type === 'text-delta') call.onChunk({ kind: 'reply', text: part.delta });
    else if (part.type === 'reasoning-delta') call.onChunk({ kind: 'reasoning', text: part.delta });
    else if (part.type === 'tool-call') call.onToolCall(part.toolName, part.input);
    else if (part.type === 'raw') lastEvent = part.rawValue;
    else if (part.type === 'finish') finish = part;
    // The SDK's complaint that the stream has no end is judged by the caller.
    else if (part.type === 'error' && !InvalidResponseDataError.isInstance(part.error))
      throw streamFailure(part.error, lastEvent);
  }
  return finish;
}

/** `other` with no reason from the server is how the SDKs report a stream that merely stopped. */
function hasEnded({ finishReason: { unified, raw } }: Finish): boolean {
  return unified === 'other' ? raw !== undefined : unified !== 'error' && unified !== 'interrupted';
}

function streamFailure(error: unknown, event: unknown = { error }): Failure {
  const { data } = streamErrorSchema.safeParse(error);
  if (!data) return Failure.unfinished();
  // OpenRouter and llama.cpp give the status as the code.
  const status = data.statusCode ?? (typeof data.code === 'number' && data.code >= 400 ? data.code : undefined);
  return new Failure(data.message, { status, body: JSON.stringify(event) });
}

function promptOf({ system, turn, picture, cache }: Call): LanguageModelV4Prompt {
  const image = picture && ({ type: 'data', data: picture.bytes } as const);
  const user: LanguageModelV4Prompt[number] = {
    role: 'user',
    content: [
      ...(image ? [{ type: 'file', mediaType: picture.mediaType, data: image } as const] : []),
      { type: 'text', text: turn },
    ],
  };
  if (system === undefined) return [user];
  const providerOptions = cache ? { anthropic: { cacheControl: { type: 'ephemeral' } } } : undefined;
  return [{ role: 'system', content: system, providerOptions }, user];
}

function resultOf({ finishReason: { unified }, usage: { inputTokens, outputTokens } }: Finish): CallResult {
  return {
    stop: unified === 'length' ? 'length' : unified === 'content-filter' ? 'filtered' : 'end',
    hiddenReasoning: Boolean(outputTokens.reasoning),
    // No prompt is empty, so a count of zero is a server that does not count.
    usage: inputTokens.total
      ? {
          inputTokens: inputTokens.total,
          outputTokens: outputTokens.total ?? 0,
          cachedTokens: inputTokens.cacheRead ?? 0,
          cacheWriteTokens: inputTokens.cacheWrite ?? 0,
        }
      : null,
  };
}
