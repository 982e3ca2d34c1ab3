import { expect, test } from 'vitest';
import { DEFAULT_SAMPLING, type ModelSpec } from '../../src/shared/fighter';
import { parseSpec } from '../../src/shared/fighter-spec';
import { DEFAULT_REPLY } from '../support/fake-provider';
import { PROMPT, useRig } from './rig';

const rig = useRig();
const CLAUDES = [
  'claude-3-7-sonnet',
  'claude-sonnet-4-20250514',
  'claude-haiku-4-5',
  'claude-opus-4-6',
  'claude-opus-4-7',
  'claude-sonnet-5',
  'claude-fable-5',
];
const SPECS = [
  ...[
    'gpt-4.1-mini',
    'gpt-5',
    'gpt-5-mini',
    'gpt-5-pro',
    'gpt-5.1',
    'gpt-5.4-mini',
    'gpt-5.4-pro',
    'o3',
    'o4-mini',
    'gpt-6-astra',
    'gpt-6-luna',
    'unheard-of',
  ].map((id) => `openai:${id}`),
  ...['2.5-flash', '2.5-pro', '3.1-pro-preview', 'pro-latest', '3.8-flash'].map((id) => `gemini:gemini-${id}`),
  ...CLAUDES.flatMap((id) => [`anthropic:${id}`, `bedrock:us.anthropic.${id}`]),
  ...['us.amazon.nova-2-lite-v1:0', 'us.xai.grok-4.6', 'us.moonshotai.kimi-k3', 'zai.glm-5', 'us.zai.glm-5.3'].map(
    (id) => `bedrock:${id}`,
  ),
  'groq:model',
];

test.each(SPECS)('%s is sent each setting in its name, or is refused before any request', async (spec) => {
  const { models, ask } = rig.start();
  const budgets = { low: 2048, high: 16_384 };
  for (const reasoning of ['none', 'low', 'high'] as const) {
    for (const temperature of [DEFAULT_SAMPLING.temperature, 0.25]) {
      const sampling = { ...DEFAULT_SAMPLING, reasoning, temperature };
      try {
        models.check(parseSpec(spec) as ModelSpec, sampling);
      } catch (error) {
        expect(error.message).toMatch(reasoning === 'none' ? /takes no temperature/ : /reason/);
        expect(sampling).not.toEqual(DEFAULT_SAMPLING);
        continue;
      }
      await ask(spec, { sampling });
      const body = JSON.stringify(rig.fake.requests.at(-1).body);
      if (temperature === 0.25) expect(body).toContain('"temperature":0.25');
      if (reasoning !== 'none') expect(body).toMatch(new RegExp(`"${reasoning}"|:${budgets[reasoning]}\\b`));
    }
  }
});

test.each([
  ['openai:gpt-4.1-mini', { reasoning: 'high' }, /cannot reason/],
  ['bedrock:zai.glm-5', { reasoning: 'low' }, /only one level/],
  ['bedrock:us.amazon.nova-micro-v1:0', { temperature: 1.2 }, /at most 1/],
])('%s with %o is an error', (spec, sampling, message) => {
  const { models } = rig.start();
  expect(() => models.check(parseSpec(spec) as ModelSpec, { ...DEFAULT_SAMPLING, ...sampling })).toThrow(message);
});

test('a chosen temperature that the server refuses is a fault, and is not dropped', async () => {
  rig.fake.reply = ({ body }) =>
    'temperature' in body ? { fault: { status: 400, message: 'temperature is not supported' } } : DEFAULT_REPLY;
  const { ask, faultOf } = rig.start();
  await ask(rig.fake.spec());
  expect(await faultOf(rig.fake.spec(), { sampling: { temperature: 0.2 } })).toMatchObject({ fault: 'permanent' });
});

test.each([
  ['bedrock:us.xai.grok-4.6', 'none', { 'reasoning.effort': 'none' }],
  ['bedrock:us.xai.grok-4.6', 'high', { 'reasoning.effort': 'high' }],
  ['bedrock:us.moonshotai.kimi-k3', 'none', { 'outputConfig.effort': 'low' }],
  ['bedrock:us.zai.glm-5.3', 'medium', { 'outputConfig.effort': 'medium' }],
  ['bedrock:moonshotai.kimi-k2.5', 'high', { reasoning_config: 'high' }],
  ['gemini:gemini-pro-latest', 'none', { 'generationConfig.thinkingConfig.thinkingLevel': 'low' }],
])('%s at %s is sent %o', async (spec, reasoning, sent) => {
  expect((await rig.start().ask(spec, { sampling: { reasoning } })).sent).toMatchObject(sent);
});

test.each([
  'openai:gpt-5',
  'openai:o3',
  'gemini:gemini-2.5-pro',
  'anthropic:claude-fable-5',
  'bedrock:us.anthropic.claude-opus-5-5',
  'bedrock:us.deepseek.r1-v1:0',
])('%s always thinks, and has room for it from its first request', async (spec) => {
  rig.fake.reply = { thinking: { tokens: 1800 } };
  expect(await rig.start().ask(spec)).toMatchObject({ reply: DEFAULT_REPLY });
  expect(rig.fake.requests).toHaveLength(1);
});

test("Bedrock's signature shows that a model thought, even if part of its reply fitted", async () => {
  rig.fake.reply = { thinking: { tokens: 124 } };
  const { ask } = rig.start();
  expect(await ask('bedrock:new.model')).toMatchObject({ stop: 'length' });
  expect(await ask('bedrock:new.model')).toMatchObject({ reply: DEFAULT_REPLY, stop: 'end' });
});

test('once a model has answered within its cap, a call is one request, and its bound is that cap', async () => {
  const { ask, open } = rig.start();
  await ask(rig.fake.spec());
  expect((await open(rig.fake.spec())).mostUsage(PROMPT).outputTokens).toBe(128);
  rig.fake.reply = { thinking: { tokens: 500 } };
  expect(await ask(rig.fake.spec())).toMatchObject({ stop: 'length' });
  expect(await ask(rig.fake.spec())).toMatchObject({ reply: DEFAULT_REPLY });
  expect(rig.fake.requests.map(({ maxTokens }) => maxTokens)).toEqual([128, 128, 128 + 2048]);
});

test('a Gemini model that refuses the minimal level is asked for low', async () => {
  const levelOf = ({ body }) => body.generationConfig.thinkingConfig?.thinkingLevel;
  const message = 'Thinking level MINIMAL is not supported for this model. Please retry with other thinking level.';
  rig.fake.reply = (request) => (levelOf(request) === 'minimal' ? { fault: { status: 400, message } } : DEFAULT_REPLY);
  await rig.start().ask('gemini:gemini-3.5-flash');
  expect(rig.fake.requests.map(levelOf)).toEqual(['minimal', 'low']);
});

test('Nova 2 at high is sent no cap and no temperature, and its bound allows for that', async () => {
  const model = await rig.start().open('bedrock:us.amazon.nova-2-lite-v1:0', { reasoning: 'high' });
  await model.stream({ ...PROMPT, signal: new AbortController().signal }, () => {});
  expect(rig.fake.requests[0].body.inferenceConfig).toEqual({});
  expect(model.mostUsage(PROMPT).outputTokens).toBeGreaterThanOrEqual(128_000);
});

test.each([
  [404, 'Model use case details have not been submitted for this account.', /use case form/],
  [429, 'Too many tokens per day, please wait before trying again.', /Service Quotas/],
])("Bedrock's %i, %j, has its own remedy", async (status, message, remedy) => {
  rig.fake.fail({ status, message });
  expect(await rig.start().faultOf('bedrock:model')).toMatchObject({
    fault: 'permanent',
    remedy: expect.stringMatching(remedy),
  });
});

test("Bedrock's listing does not go to the address of its runtime", async () => {
  const env = { ...rig.fake.env, AWS_ENDPOINT_URL_BEDROCK: '' };
  await (await rig.app({ env })).catalogue.list('bedrock');
  expect(new Set(rig.fake.otherRequests.map(({ provider }) => provider))).toEqual(new Set(['aws']));
});
