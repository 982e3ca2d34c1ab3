// How each API spells a request, a streamed reply and an error.
import { EventStreamCodec } from '@smithy/eventstream-codec';

const data = (value) => `data: ${JSON.stringify(value)}\n\n`;
const event = (type, fields) => `event: ${type}\n${data({ type, ...fields })}`;
const partsOf = (content) => (typeof content === 'string' ? [{ text: content }] : (content ?? []));
const textOf = (content) =>
  partsOf(content)
    .map((part) => part.text ?? '')
    .join('');
const contentOf = (messages, ...roles) => messages.find((message) => roles.includes(message.role))?.content;
const findIn = (content, pick) => partsOf(content).map(pick).find(Boolean);
const base64Of = (dataUrl) => dataUrl?.split(',')[1];

const SSE = { contentType: 'text/event-stream', garbage: 'data: {"cut": \n\n', keepAlive: ': keep-alive\n\n' };

/** Arguments arrive as JSON text, cut anywhere. */
const piecesOf = (call) => JSON.stringify(call.arguments).match(/.{1,7}/gs)!;

const openAiError = ({ status, message, quota }) => ({
  body: {
    error: {
      message,
      type: quota ? 'insufficient_quota' : status >= 500 ? 'server_error' : 'invalid_request_error',
      code: quota ? 'insufficient_quota' : status === 429 ? 'rate_limit_exceeded' : null,
    },
  },
});

const chatChunk = (delta, finish_reason: string | null = null) =>
  data({ id: 'chatcmpl-1', object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason }] });

const chat = {
  ...SSE,
  read: (body) => ({
    model: body.model,
    system: textOf(contentOf(body.messages, 'system')),
    turn: textOf(contentOf(body.messages, 'user')),
    picture: base64Of(findIn(contentOf(body.messages, 'user'), (part) => part.image_url?.url)),
    maxTokens: body.max_tokens ?? body.max_completion_tokens,
    asksForUsage: body.stream_options?.include_usage === true,
  }),
  start: () => [chatChunk({ role: 'assistant', content: '' })],
  reasoning: (text) => chatChunk({ reasoning_content: text }),
  text: (text) => chatChunk({ content: text }),
  toolCall: (call, index) => [
    chatChunk({
      tool_calls: [{ index, id: `call_${index}`, type: 'function', function: { name: call.name, arguments: '' } }],
    }),
    ...piecesOf(call).map((piece) => chatChunk({ tool_calls: [{ index, function: { arguments: piece } }] })),
  ],
  end: (stop, usage) => [
    chatChunk({}, { end: 'stop', tool: 'tool_calls', length: 'length', filtered: 'content_filter' }[stop]),
    usage
      ? data({
          choices: [],
          usage: {
            prompt_tokens: usage.input,
            completion_tokens: usage.output,
            completion_tokens_details: { reasoning_tokens: usage.hidden },
            prompt_tokens_details: { cached_tokens: usage.cached },
          },
        })
      : '',
    'data: [DONE]\n\n',
  ],
  overloaded: () => data({ error: { message: 'Overloaded', type: 'server_error' } }),
  error: openAiError,
};

const responses = {
  ...SSE,
  read: (body) => ({
    model: body.model,
    system: textOf(contentOf(body.input, 'system', 'developer')),
    turn: textOf(contentOf(body.input, 'user')),
    picture: base64Of(findIn(contentOf(body.input, 'user'), (part) => part.image_url)),
    maxTokens: body.max_output_tokens,
  }),
  start: () => [
    event('response.created', { response: { id: 'resp_1', created_at: 1, model: 'model' } }),
    event('response.output_item.added', { output_index: 0, item: { type: 'reasoning', id: 'rs_1' } }),
    event('response.output_item.added', { output_index: 1, item: { type: 'message', id: 'msg_1' } }),
  ],
  reasoning: (delta) =>
    event('response.reasoning_summary_text.delta', { item_id: 'rs_1', output_index: 0, summary_index: 0, delta }),
  text: (delta) => event('response.output_text.delta', { item_id: 'msg_1', output_index: 1, delta }),
  toolCall(call, index) {
    const item = { type: 'function_call', id: `fc_${index}`, call_id: `call_${index}`, name: call.name };
    const output_index = index + 2;
    return [
      event('response.output_item.added', { output_index, item: { ...item, arguments: '' } }),
      ...piecesOf(call).map((delta) =>
        event('response.function_call_arguments.delta', { item_id: item.id, output_index, delta }),
      ),
      event('response.output_item.done', {
        output_index,
        item: { ...item, arguments: JSON.stringify(call.arguments), status: 'completed' },
      }),
    ];
  },
  end: (stop, usage) => [
    event('response.output_item.done', { output_index: 1, item: { type: 'message', id: 'msg_1' } }),
    event(['end', 'tool'].includes(stop) ? 'response.completed' : 'response.incomplete', {
      response: {
        incomplete_details: ['end', 'tool'].includes(stop)
          ? null
          : { reason: stop === 'length' ? 'max_output_tokens' : 'content_filter' },
        usage: usage && {
          input_tokens: usage.input,
          input_tokens_details: { cached_tokens: usage.cached },
          output_tokens: usage.output,
          output_tokens_details: { reasoning_tokens: usage.hidden },
        },
      },
    }),
  ],
  overloaded: () => event('error', { sequence_number: 1, code: 'server_error', message: 'Overloaded', param: null }),
  error: openAiError,
};

const ANTHROPIC_ERRORS = { 401: 'authentication_error', 404: 'not_found_error', 429: 'rate_limit_error' };

const anthropic = {
  ...SSE,
  keepAlive: event('ping', {}),
  signature: event('content_block_delta', { index: 0, delta: { type: 'signature_delta', signature: 'c2ln' } }),
  read: (body) => ({
    model: body.model,
    system: textOf(body.system),
    turn: textOf(contentOf(body.messages, 'user')),
    picture: findIn(contentOf(body.messages, 'user'), (part) => part.source?.data),
    maxTokens: body.max_tokens,
  }),
  start: (usage) => [
    event('message_start', {
      message: {
        id: 'msg_1',
        role: 'assistant',
        usage: { input_tokens: usage.input - usage.cached, cache_read_input_tokens: usage.cached },
      },
    }),
    event('content_block_start', { index: 0, content_block: { type: 'thinking', thinking: '' } }),
    event('content_block_start', { index: 1, content_block: { type: 'text', text: '' } }),
  ],
  reasoning: (thinking) => event('content_block_delta', { index: 0, delta: { type: 'thinking_delta', thinking } }),
  text: (text) => event('content_block_delta', { index: 1, delta: { type: 'text_delta', text } }),
  toolCall: (call, order) => [
    event('content_block_start', {
      index: order + 2,
      content_block: { type: 'tool_use', id: `toolu_${order}`, name: call.name, input: {} },
    }),
    ...piecesOf(call).map((partial_json) =>
      event('content_block_delta', { index: order + 2, delta: { type: 'input_json_delta', partial_json } }),
    ),
    event('content_block_stop', { index: order + 2 }),
  ],
  end: (stop, usage) => [
    event('content_block_stop', { index: 0 }),
    event('content_block_stop', { index: 1 }),
    event('message_delta', {
      delta: { stop_reason: { end: 'end_turn', tool: 'tool_use', length: 'max_tokens', filtered: 'refusal' }[stop] },
      usage: { output_tokens: usage?.output ?? 0 },
    }),
    event('message_stop', {}),
  ],
  overloaded: () => event('error', { error: { type: 'overloaded_error', message: 'Overloaded' } }),
  error: ({ status, message, quota }) =>
    quota
      ? anthropic.error({ status: 400, message: 'Your credit balance is too low to access the Anthropic API.' })
      : {
          status,
          body: { type: 'error', error: { type: ANTHROPIC_ERRORS[status] ?? 'invalid_request_error', message } },
        },
};

const geminiChunk = (part, candidate = {}, rest = {}) =>
  data({ candidates: [{ content: { role: 'model', parts: [part] }, ...candidate }], ...rest });

const gemini = {
  ...SSE,
  read: (body) => ({
    system: textOf(body.systemInstruction?.parts),
    turn: textOf(body.contents[0].parts),
    picture: findIn(body.contents[0].parts, (part) => part.inlineData?.data),
    maxTokens: body.generationConfig?.maxOutputTokens,
  }),
  start: () => [],
  reasoning: (text) => geminiChunk({ text, thought: true }),
  text: (text) => geminiChunk({ text }),
  toolCall: (call) => [geminiChunk({ functionCall: { name: call.name, args: call.arguments } })],
  end: (stop, usage) => [
    geminiChunk(
      { text: '' },
      { finishReason: { end: 'STOP', tool: 'STOP', length: 'MAX_TOKENS', filtered: 'SAFETY' }[stop] },
      usage && {
        usageMetadata: {
          promptTokenCount: usage.input,
          candidatesTokenCount: usage.output - usage.hidden,
          thoughtsTokenCount: usage.hidden,
          cachedContentTokenCount: usage.cached,
        },
      },
    ),
  ],
  overloaded: () => data({ error: { code: 503, message: 'Overloaded', status: 'UNAVAILABLE' } }),
  error({ status, message, quota, retryAfterSeconds }) {
    const type = (name) => `type.googleapis.com/google.rpc.${name}`;
    if (status === 401) {
      const details = [{ '@type': type('ErrorInfo'), reason: 'API_KEY_INVALID' }];
      return { status: 400, body: { error: { code: 400, message, status: 'INVALID_ARGUMENT', details } } };
    }
    if (status !== 429) return { body: { error: { code: status, message, status: 'UNKNOWN' } } };
    // Gemini words a minute's limit like a spent quota, and gives the delay in the body alone.
    const details = [
      {
        '@type': type('QuotaFailure'),
        violations: [{ quotaId: `GenerateRequestsPer${quota ? 'Day' : 'Minute'}PerProjectPerModel-FreeTier` }],
      },
      ...(retryAfterSeconds ? [{ '@type': type('RetryInfo'), retryDelay: `${retryAfterSeconds}s` }] : []),
    ];
    const text = 'You exceeded your current quota, please check your plan and billing details.';
    return { headers: {}, body: { error: { code: 429, message: text, status: 'RESOURCE_EXHAUSTED', details } } };
  },
};

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);
const frame = (name, body, kind = 'event') =>
  codec.encode({
    headers: {
      ':message-type': { type: 'string', value: kind },
      [`:${kind}-type`]: { type: 'string', value: name },
      ':content-type': { type: 'string', value: 'application/json' },
    },
    body: Buffer.from(JSON.stringify(body)),
  });

const BEDROCK_ERRORS = {
  400: 'ValidationException',
  401: 'UnrecognizedClientException',
  403: 'AccessDeniedException',
  404: 'ResourceNotFoundException',
  408: 'ModelTimeoutException',
  424: 'ModelErrorException',
  429: 'ThrottlingException',
  500: 'InternalServerException',
  503: 'ServiceUnavailableException',
};

const bedrock = {
  contentType: 'application/vnd.amazon.eventstream',
  garbage: frame('contentBlockDelta', {}).reverse().fill(0, 0, 3).fill(20, 3, 4),
  read: (body) => ({
    system: textOf(body.system),
    turn: textOf(contentOf(body.messages, 'user')),
    picture: findIn(contentOf(body.messages, 'user'), (part) => part.image?.source.bytes),
    maxTokens: body.inferenceConfig?.maxTokens,
  }),
  start: () => [frame('messageStart', { role: 'assistant' })],
  reasoning: (text) => frame('contentBlockDelta', { contentBlockIndex: 0, delta: { reasoningContent: { text } } }),
  text: (text) => frame('contentBlockDelta', { contentBlockIndex: 0, delta: { text } }),
  keepAlive: frame('contentBlockDelta', { contentBlockIndex: 0, delta: { reasoningContent: { text: '' } } }),
  signature: frame('contentBlockDelta', { contentBlockIndex: 0, delta: { reasoningContent: { signature: 'c2ln' } } }),
  toolCall: (call, order) => [
    frame('contentBlockStart', {
      contentBlockIndex: order + 1,
      start: { toolUse: { toolUseId: `tool_${order}`, name: call.name } },
    }),
    ...piecesOf(call).map((input) =>
      frame('contentBlockDelta', { contentBlockIndex: order + 1, delta: { toolUse: { input } } }),
    ),
    frame('contentBlockStop', { contentBlockIndex: order + 1 }),
  ],
  end: (stop, usage) => [
    frame('contentBlockStop', { contentBlockIndex: 0 }),
    frame('messageStop', {
      stopReason: { end: 'end_turn', tool: 'tool_use', length: 'max_tokens', filtered: 'content_filtered' }[stop],
    }),
    usage
      ? frame('metadata', {
          usage: {
            inputTokens: usage.input - usage.cached,
            outputTokens: usage.output,
            totalTokens: usage.input + usage.output,
            cacheReadInputTokens: usage.cached,
          },
          metrics: { latencyMs: 1 },
        })
      : '',
  ],
  overloaded: () => frame('serviceUnavailableException', { message: 'Overloaded' }, 'exception'),
  error: ({ status, message, quota }) => ({
    status: status === 401 ? 403 : status,
    extraHeaders: { 'x-amzn-errortype': BEDROCK_ERRORS[status] ?? 'InternalServerException' },
    body: { message: quota ? 'Too many tokens per day, please wait before trying again.' : message },
  }),
};

const ROUTES: [RegExp, unknown][] = [
  [/\/chat\/completions$/, chat],
  [/\/model\/(?<model>[^/]+)\/converse-stream$/, bedrock],
  [/\/responses$/, responses],
  [/\/messages$/, anthropic],
  [/\/models\/(?<model>.+):streamGenerateContent$/, gemini],
];

/** The API that streams at this path, and the model if the path names one. */
export function route(path) {
  for (const [pattern, wire] of ROUTES) {
    const found = pattern.exec(path);
    if (found) return { wire: wire as typeof chat, model: decodeURIComponent(found.groups?.model ?? '') };
  }
  return null;
}

export const errorFormatOf = (provider) => (({ bedrock, anthropic, gemini })[provider] ?? chat).error;
