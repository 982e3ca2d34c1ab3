import { afterEach, beforeEach } from 'vitest';
import { createModels } from '../../src/main/models/models';
import { DEFAULT_SAMPLING, type ModelSpec } from '../../src/shared/fighter';
import { parseSpec } from '../../src/shared/fighter-spec';
import { settingsSchema } from '../../src/shared/settings';
import { tempFolder, testApp } from '../support/app';
import { type FakeProvider, startFakeProvider } from '../support/fake-provider';

export const PROMPT = { system: 'You are a fighter.', turn: 'What now?' };

/** A fresh fake provider for each test, and the real models on top of it. */
export function useRig() {
  const opened: { close(): unknown }[] = [];
  const rig = { fake: null as unknown as FakeProvider, start, app };

  beforeEach(async () => {
    rig.fake = await startFakeProvider();
    opened.push(rig.fake);
  });
  afterEach(async () => {
    for (const part of opened.splice(0).reverse()) await part.close();
  });

  async function app(options: Parameters<typeof testApp>[0] = {}) {
    const started = await testApp({ env: rig.fake.env, ...options });
    opened.push(started);
    return started;
  }

  function start({ env = rig.fake.env, settings = {}, keys = new Map() } = {}) {
    const models = createModels({
      home: tempFolder(),
      log() {},
      env,
      keys,
      settings: () => settingsSchema.parse(settings),
      local: null,
    });
    opened.push(models);
    const open = (spec, sampling = {}) =>
      models.open(parseSpec(spec) as ModelSpec, { ...DEFAULT_SAMPLING, ...sampling }, new AbortController().signal);

    async function ask(spec, { sampling = {}, ...request } = {}) {
      const model = await open(spec, sampling);
      const heard = { reply: '', reasoning: '' };
      const result = await model.stream({ ...PROMPT, signal: new AbortController().signal, ...request }, (chunk) => {
        heard[chunk.kind] += chunk.text;
      });
      return { ...heard, ...result, sent: model.sent, costUsd: result.usage && model.costUsd(result.usage) };
    }

    const faultOf = (spec, options?) =>
      ask(spec, options).then(
        () => Promise.reject(new Error('The request succeeded.')),
        (error) => error,
      );
    return { models, open, ask, faultOf };
  }
  return rig;
}
