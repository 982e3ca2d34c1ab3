import { describe, expect, test } from 'vitest';
import { DEFAULT_SAMPLING, type ModelSpec } from '../../src/shared/fighter';
import { parseSpec } from '../../src/shared/fighter-spec';
import { DEFAULT_REPLY } from '../support/fake-provider';
import { PROMPT, useRig } from './rig';

const rig = useRig();
const modelSpec = (spec) => parseSpec(spec) as ModelSpec;
const refuseIf = (isRefused, message) => (request) =>
  isRefused(request) ? { fault: { status: 400, message } } : DEFAULT_REPLY;

describe('reasoning', () => {
  test.each([
    ['openai:gpt-5.4-mini', { 'reasoning.effort': 'none', temperature: 0.7, max_output_tokens: 128, store: false }],
    ['anthropic:claude-haiku-5-5', { 'thinking.type': 'disabled', max_tokens: 128 }],
    ['bedrock:us.anthropic.claude-haiku-5-5', { 'thinking.type': 'disabled', maxTokens: 128 }],
    ['gemini:gemini-2.5-flash', { 'generationConfig.thinkingConfig.thinkingBudget': 0 }],
    ['groq:qwen/qwen3-32b', { reasoning_effort: 'none', max_tokens: 128 }],
    ['groq:openai/gpt-oss-20b', { reasoning_effort: 'low', max_tokens: 128 + 2048 }],
    ['openrouter:qwen/qwen3-32b', { 'reasoning.enabled': false }],
    ['ollama:qwen3:4b', { reasoning_effort: 'none' }],
  ])('is as low as it goes by default for %s', async (spec, sent) => {
    expect((await rig.start().ask(spec)).sent).toMatchObject(sent);
  });

  test.each([
    ['openai:gpt-5.4-mini', { 'reasoning.effort': 'medium' }],
    ['anthropic:claude-haiku-4-5', { 'thinking.type': 'enabled', 'thinking.budget_tokens': 8192 }],
    ['bedrock:us.anthropic.claude-sonnet-5', { 'thinking.type': 'adaptive', 'output_config.effort': 'medium' }],
    ['bedrock:us.amazon.nova-2-lite-v1:0', { 'reasoningConfig.maxReasoningEffort': 'medium' }],
    ['gemini:gemini-2.5-flash', { 'generationConfig.thinkingConfig.thinkingBudget': 8192 }],
    ['together:model', { reasoning_effort: 'medium' }],
  ])('can be turned on for %s, with room beyond the cap', async (spec, sent) => {
    expect((await rig.start().ask(spec, { sampling: { reasoning: 'medium' } })).sent).toMatchObject(sent);
    expect(rig.fake.requests[0].maxTokens).toBe(128 + 8192);
  });

  test('a model that thinks regardless is asked again with room, and both requests are paid for', async () => {
    rig.fake.reply = {
      reasoning: 'Let me think this through with the greatest care. '.repeat(30),
      usage: { input: 100 },
    };
    const answer = await rig.start().ask(rig.fake.spec());
    expect(answer).toMatchObject({ reply: DEFAULT_REPLY, stop: 'end', usage: { inputTokens: 200 } });
    expect(rig.fake.requests.map(({ maxTokens }) => maxTokens)).toEqual([128, 128 + 2048]);
  });

  test('a fighter that is rated as reasoning never fights without it', async () => {
    rig.fake.reply = refuseIf(({ body }) => body.reasoning_effort, 'reasoning_effort is not supported with this model');
    const fault = await rig.start().faultOf('groq:model', { sampling: { reasoning: 'high' } });
    expect(fault).toMatchObject({ fault: 'permanent', message: expect.stringContaining('reasoning_effort') });
    expect(rig.fake.requests).toHaveLength(1);
  });
});

describe('a setting that a model refuses', () => {
  test.each([
    ['temperature', "Unsupported parameter: 'temperature' is not supported with this model."],
    ['reasoning_effort', '`reasoning_effort` is not supported with this model'],
    ['stream_options', 'Extra inputs are not permitted: stream_options'],
    ['max_tokens', "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."],
  ])('%s is dropped, once for all matches, and is not recorded as sent', async (field, message) => {
    rig.fake.reply = refuseIf(({ body }) => field in body, message);
    const { ask } = rig.start();
    await ask(rig.fake.spec());
    const { reply, sent } = await ask(rig.fake.spec());

    expect(reply).toBe(DEFAULT_REPLY);
    expect(rig.fake.requests).toHaveLength(3);
    expect(Object.keys(sent).filter((name) => name.startsWith(field))).toEqual([]);
  });

  test('a system prompt moves into the turn', async () => {
    rig.fake.reply = refuseIf(({ system }) => system, "This model doesn't support system messages.");
    const { sent } = await rig.start().ask('bedrock:some.model');
    expect(rig.fake.requests[1]).toMatchObject({ system: '', turn: `${PROMPT.system}\n\n${PROMPT.turn}` });
    expect(sent.systemPrompt).toBe(false);
  });

  test('is not learned from a server that refuses everything', async () => {
    const { ask, faultOf } = rig.start();
    rig.fake.reply = refuseIf(() => true, 'temperature, reasoning and system role are not supported');
    expect(await faultOf(rig.fake.spec())).toMatchObject({ fault: 'permanent' });
    rig.fake.reply = DEFAULT_REPLY;
    expect((await ask(rig.fake.spec())).sent).toMatchObject({ temperature: 0.7, systemPrompt: true });
  });
});

test.each([
  ['bedrock:mistral.mistral-7b-instruct-v0:2', ({ system }) => system],
  ['bedrock:us.anthropic.claude-opus-4-7', ({ body }) => body.inferenceConfig.temperature],
  ['bedrock:mistral.ministral-3-8b-instruct', ({ body }) => body.system[1]],
  ['openai:o4-mini', ({ body }) => body.temperature],
  ['mistral:mistral-small-latest', ({ body }) => body.stream_options],
])('%s is never sent what it is known to refuse', async (spec, refused) => {
  await rig.start().ask(spec);
  expect(refused(rig.fake.requests[0])).toBeFalsy();
});

test('a temperature that a provider would change or refuse is an error before any request', () => {
  const { models } = rig.start();
  expect(() => models.check(modelSpec('anthropic:x'), { ...DEFAULT_SAMPLING, temperature: 1.2 })).toThrow(/at most 1/);
});

test('Ollama loads its model before the match, and serves one fighter at a time unless told otherwise', async () => {
  const { open, models } = rig.start();
  await open('ollama:qwen3:4b');
  expect(rig.fake.otherRequests).toMatchObject([{ body: { model: 'qwen3:4b', keep_alive: '30m' } }]);
  expect(models.lane(modelSpec('ollama:a')).slots).toBe(1);
  const env = { ...rig.fake.env, OLLAMA_NUM_PARALLEL: '4' };
  expect(rig.start({ env }).models.lane(modelSpec('ollama:a')).slots).toBe(4);
});

test('a server that was never there is a permanent fault, and one that went away may come back', async () => {
  const known = rig.start();
  await known.ask(rig.fake.spec());
  await rig.fake.close();
  expect(await known.faultOf(rig.fake.spec())).toMatchObject({ fault: 'transient' });
  expect(await rig.start().faultOf(rig.fake.spec())).toMatchObject({
    fault: 'permanent',
    remedy: expect.stringContaining('Start the server'),
  });
});

test('cached tokens cost less, a hosted model of unknown price gets a cautious one, and a custom server none', async () => {
  rig.fake.reply = { usage: { input: 1_000_000, cached: 800_000, output: 1000 } };
  const { ask } = rig.start();
  expect((await ask('anthropic:claude-haiku-4-5')).costUsd).toBeCloseTo(0.2 * 1 + 0.8 * 0.1 + 0.001 * 5);
  expect((await ask('anthropic:unheard-of')).costUsd).toBeCloseTo(1 * 15 + 0.001 * 75);
  expect((await ask(rig.fake.spec('claude-haiku-4-5'))).costUsd).toBeNull();
});

test('a vision fighter never fights blind', async () => {
  const { ask, faultOf } = rig.start();
  const refused = { fault: 'permanent', remedy: expect.stringContaining('text view') };
  expect(await faultOf('ollama:plain:vision')).toMatchObject(refused);
  expect(await ask('ollama:has-vision:vision')).toMatchObject({ reply: DEFAULT_REPLY });
  rig.fake.fail({ status: 500, message: 'image input is not supported - hint: you may need to provide the mmproj' });
  expect(await faultOf('llamacpp:plain:vision')).toMatchObject(refused);
});
