import { describe, expect, onTestFinished, test } from 'vitest';
import { ModelError } from '../../src/main/match/model';
import { PROVIDERS } from '../../src/main/models/providers';
import { DEFAULT_REPLY, FAKE_KEY, startFakeProvider } from '../support/fake-provider';
import { PROMPT, useRig } from './rig';

const rig = useRig();

describe.each(PROVIDERS.map((provider) => provider.id))('%s, through its SDK', (provider) => {
  const spec = () => rig.fake.spec('model', provider);

  test('streams reasoning and a reply, with usage, from the prompt and picture that were given', async () => {
    rig.fake.reply = { reasoning: 'Far away — 遠い.', usage: { input: 900, output: 20, cached: 600 } };
    const bytes = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 1, 2, 3]);
    const answer = await rig.start().ask(spec(), { picture: { bytes, mediaType: 'image/jpeg' } });

    expect(answer).toMatchObject({
      reply: DEFAULT_REPLY,
      reasoning: 'Far away — 遠い.',
      stop: 'end',
      usage: { inputTokens: 900, outputTokens: 20, cachedTokens: 600 },
    });
    expect(rig.fake.requests).toMatchObject([
      { ...PROMPT, provider, model: 'model', picture: bytes.toString('base64'), maxTokens: 128 },
    ]);
  });

  test.each(['length', 'filtered'] as const)('reports the stop "%s" as a result', async (stop) => {
    rig.fake.reply = { stop };
    expect(await rig.start().ask(spec())).toMatchObject({ stop });
  });

  test('passes on each tool call as a line of JSON', async () => {
    const toolCalls = [
      { name: 'play', arguments: { moves: ['Fireball', 'High Kick'] } },
      { name: 'block', arguments: {} },
    ];
    rig.fake.reply = { text: 'My plan:', toolCalls };
    const lines = ['My plan:', ...toolCalls.map((call) => JSON.stringify(call)), ''];
    expect(await rig.start().ask(spec())).toMatchObject({ reply: lines.join('\n'), stop: 'end' });
  });

  test('reports what the server billed, which is within the bound given beforehand', async () => {
    const model = await rig.start().open(spec());
    const request = { system: '遠い。'.repeat(200), turn: 'Go.', signal: new AbortController().signal };
    for (const tokens of [2000, 0, 50_000]) {
      rig.fake.reply = { thinking: { tokens, ms: 5, keepAliveMs: 1 }, usageAfterMs: 5 };
      const [before, most] = [rig.fake.bill.of(), model.mostUsage(request)];
      const { usage } = await model.stream(request, () => {});
      const { input, output } = rig.fake.bill.of();
      expect(usage).toMatchObject({ inputTokens: input - before.input, outputTokens: output - before.output });
      expect(usage.outputTokens).toBeGreaterThanOrEqual(Math.min(tokens, 2176));
      expect(usage.outputTokens).toBeLessThanOrEqual(most.outputTokens);
      expect(usage.inputTokens).toBeLessThanOrEqual(most.inputTokens);
    }
  });

  test('a limit for each minute is throttling, with the wait if one was named', async () => {
    const limited = await startFakeProvider({ perMinute: { requests: 1 } });
    onTestFinished(() => limited.close());
    const { ask, faultOf } = rig.start({ env: limited.env });
    await ask(limited.spec('model', provider));
    const { fault, retryAfterMs } = await faultOf(limited.spec('model', provider));
    expect(fault).toBe('throttled');
    if (['bedrock', 'mistral'].includes(provider)) expect(retryAfterMs).toBeNull();
    else expect(retryAfterMs).toBeCloseTo(56_000, -4);
  });

  test('keeps one connection across requests and matches', async () => {
    const { ask } = rig.start();
    for (let match = 0; match < 4; match++) await ask(spec());
    expect(rig.fake.connections).toBe(1);
  });

  test('a refused key is permanent, has a remedy, and is not quoted back', async () => {
    rig.fake.fail('unauthorized');
    const keys = {
      CUSTOM_API_KEY: FAKE_KEY,
      OLLAMA_API_KEY: FAKE_KEY,
      LMSTUDIO_API_KEY: FAKE_KEY,
      LLAMACPP_API_KEY: FAKE_KEY,
    };
    const env = { ...rig.fake.env, ...keys, AWS_BEARER_TOKEN_BEDROCK: FAKE_KEY };
    const error = await rig.start({ env }).faultOf(spec());

    expect(JSON.stringify(rig.fake.requests[0].headers)).toContain(FAKE_KEY);
    expect(error).toMatchObject({ fault: 'permanent', remedy: expect.stringMatching(/_API_KEY|_TOKEN_/) });
    expect(error.cause).toBeUndefined();
    expect(error.message).toContain('[key]');
    expect(error.message).not.toContain(FAKE_KEY);
  });

  test('throttling is one attempt, and passes on the delay that was asked for', async () => {
    rig.fake.fail({ status: 429, message: 'Slow down.', retryAfterSeconds: 7 });
    expect(await rig.start().faultOf(spec())).toMatchObject({ fault: 'throttled', retryAfterMs: 7000 });
    expect(rig.fake.requests).toHaveLength(1);
  });

  test.each([
    ['quota', 'permanent', /quota.* is used up/],
    ['unknown-model', 'permanent', /model/],
    ['server-error', 'transient'],
    ['cut', 'transient'],
    ['unfinished', 'transient'],
    ['malformed', 'transient'],
    ['overloaded', 'transient'],
  ] as const)('%s is %s', async (failure, fault, remedy?) => {
    rig.fake.fail(failure);
    const error = await rig.start().faultOf(spec());
    expect(error).toBeInstanceOf(ModelError);
    expect(error).toMatchObject({ fault, remedy: remedy ? expect.stringMatching(remedy) : null });
    expect(rig.fake.requests).toHaveLength(1);
  });

  test('a redirect is not followed', async () => {
    rig.fake.fail({ status: 307, message: 'Moved', headers: { location: `${rig.fake.url}/v1/chat/completions` } });
    expect(await rig.start().faultOf(spec())).toMatchObject({
      fault: 'permanent',
      remedy: expect.stringMatching(/redirect/),
    });
    expect(rig.fake.requests).toHaveLength(1);
  });

  test.each(['hang', 'endless'] as const)('an abort hangs up on a server that will %s', async (fault) => {
    const stop = new AbortController();
    rig.fake.reply = () => {
      if (fault === 'hang') stop.abort();
      return { fault };
    };
    const model = await rig.start().open(spec());
    await expect(model.stream({ ...PROMPT, signal: stop.signal }, () => stop.abort())).rejects.toThrow();
    expect(await rig.fake.requests[0].closed).toBe(false);
  });
});
