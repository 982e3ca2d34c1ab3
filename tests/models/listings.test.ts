import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROVIDERS } from '../../src/main/models/providers';
import { costOf } from '../../src/shared/spend';
import { quickMatch, tempFolder } from '../support/app';
import { FAKE_KEY } from '../support/fake-provider';
import { useRig } from './rig';

const rig = useRig();
const idsOf = (source) => source.models.map(({ id }) => id);

describe.each(PROVIDERS.map((provider) => provider.id))("%s's listing", (provider) => {
  const sourceId = () => (provider === 'custom' ? `${rig.fake.url}/v1` : provider);
  const startApp = () => rig.app({ settings: { customServers: [`${rig.fake.url}/v1`] } });

  test('has the chat models of every page, each of which can be called', async () => {
    rig.fake.models = ['e', 'text-embed', 'b/c:8b', 'a', 'd'];
    const app = await startApp();
    const source = await app.catalogue.list(sourceId());

    expect(source).toMatchObject({ state: 'listed', problem: null });
    expect(idsOf(source)).toEqual(['a', 'b/c:8b', 'd', 'e']);
    await rig.start().ask(source.models[0].spec);
    expect(rig.fake.requests).toMatchObject([{ provider, model: 'a' }]);
  });

  test('reports a refused key, and offers nothing that could not be called', async () => {
    const app = await startApp();
    await app.catalogue.list(sourceId());
    rig.fake.listingFault = 'unauthorized';
    const source = await app.catalogue.list(sourceId(), { again: true });

    expect(source).toMatchObject({
      state: 'failed',
      models: [],
      problem: { remedy: expect.stringMatching(/key|credentials/) },
    });
    expect(JSON.stringify(source)).not.toContain(FAKE_KEY);
    expect((await app.catalogue.sources()).flatMap(idsOf)).toEqual([]);
  });
});

test('Bedrock offers a profile in place of a model that needs one, with its own price', async () => {
  rig.fake.models = ['amazon.nova-micro-v1:0', 'us.amazon.nova-lite-v1:0', 'us.b-vision', 'us.c-legacy'];
  const { models } = await (await rig.app()).catalogue.list('bedrock');
  expect(models).toMatchObject([
    { spec: 'bedrock:amazon.nova-micro-v1:0', vision: false, price: { input: 0.035, output: 0.14 } },
    { spec: 'bedrock:us.amazon.nova-lite-v1:0', price: { input: 0.06 } },
    { spec: 'bedrock:us.b-vision', vision: true, price: null },
    { spec: 'bedrock:us.c-legacy', legacy: true },
  ]);
});

test.each(['mistral', 'fireworks', 'openrouter', 'ollama'])('%s says which models see', async (provider) => {
  rig.fake.models = ['plain', 'vision'];
  const { models } = await (await rig.app()).catalogue.list(provider);
  expect(models.map(({ vision }) => vision)).toEqual([false, true]);
});

test('where a listing is silent, vision is known only from a known name', async () => {
  rig.fake.models = ['gpt-5.4-mini', 'gpt-4o-mini-tts', 'gpt-image-1', 'o3-mini', 'whisper-1'];
  const { models } = await (await rig.app()).catalogue.list('openai');
  expect(models).toMatchObject([
    { id: 'gpt-5.4-mini', vision: true },
    { id: 'o3-mini', vision: null },
  ]);
});

test.each(['openrouter', 'together'])(
  "%s's listed price is the one that is charged, after a restart too",
  async (provider) => {
    const home = tempFolder();
    const spec = { kind: 'model', provider, model: 'fast', baseUrl: null, view: 'text' } as const;
    const usage = { inputTokens: 1e6, outputTokens: 2e6 };
    const first = await rig.app({ home });
    expect(await first.models.priceOf(spec)).toMatchObject({ assumed: true });
    await first.catalogue.list(provider);
    expect(costOf(await (await rig.app({ home })).models.priceOf(spec), usage)).toBeCloseTo(1.4);
  },
);

test('a recent list is not asked for again, and an outage falls back on it', async () => {
  const home = tempFolder();
  await (await rig.app({ home })).catalogue.list('groq');
  const { catalogue } = await rig.app({ home });
  expect(await catalogue.list('groq')).toMatchObject({ state: 'listed' });
  expect(rig.fake.otherRequests).toHaveLength(1);

  await rig.fake.close();
  const offline = await catalogue.list('groq', { again: true });
  expect(offline).toMatchObject({ state: 'cached', problem: { message: expect.stringContaining('Groq') } });
  expect(idsOf(offline)).toEqual(['fast', 'slow', 'typical']);
});

test('a damaged cache is fetched again', async () => {
  const home = tempFolder();
  await (await rig.app({ home })).catalogue.list('groq');
  for (const file of readdirSync(join(home, 'listings'))) writeFileSync(join(home, 'listings', file), '{"models":[1');
  expect(idsOf(await (await rig.app({ home })).catalogue.list('groq'))).toHaveLength(3);
});

test('a provider with no key is not asked, and a local server counts only while it runs', async () => {
  const { catalogue } = await rig.app({ env: rig.fake.offlineEnv });
  expect(await catalogue.list('openai')).toMatchObject({ state: 'no-key', key: { from: null } });
  expect(await catalogue.list('bedrock')).toMatchObject({ state: 'no-key' });
  expect(rig.fake.otherRequests).toEqual([]);

  expect((await catalogue.list('lmstudio')).models[0]).toMatchObject({ price: { input: 0, output: 0 } });
  await rig.fake.close();
  expect(await catalogue.list('lmstudio')).toMatchObject({ state: 'not-running', problem: null, models: [] });
});

test('a mistyped address fails one provider and leaves the rest', async () => {
  const { catalogue } = await rig.app({ env: { ...rig.fake.env, GROQ_BASE_URL: 'not a url' } });
  const failed = (await catalogue.sources()).filter(({ state }) => state === 'failed');
  expect(failed).toMatchObject([{ id: 'groq', problem: { message: 'GROQ_BASE_URL is not an http(s) URL.' } }]);
});

test('a model that has fought shows its measured reaction', async () => {
  const app = await rig.app();
  await app.arena.start(quickMatch('groq:fast', 'bot:idle', { roundSeconds: 2 })).done;
  const { models } = await app.catalogue.list('groq');
  expect(models.map(({ reactionMs }) => reactionMs)).toEqual([expect.any(Number), null, null]);
});
