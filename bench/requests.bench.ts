// Usage: npm run bench -- requests [AT_ONCE [PROVIDER...]]
// The CPU time that one streamed request takes through each SDK, with the server in another process.
import { parseSpec } from '../src/main/match/identity';
import { createModels } from '../src/main/models/models';
import { DEFAULT_SAMPLING, type ModelSpec } from '../src/shared/fighter';
import { DEFAULT_PROMPT } from '../src/shared/prompts/shipped';
import { settingsSchema } from '../src/shared/settings';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { heading, report } from './report';

const [atOnce = '128', ...chosen] = process.argv.slice(2);
const PROVIDERS = chosen.length > 0 ? chosen : ['custom', 'bedrock', 'openai', 'anthropic', 'gemini'];
const ROUNDS = 8;

const fake = await spawnFakeProvider({ profile: 'typical' });
const models = createModels({ home: '', log() {}, env: fake.env, keys: new Map(), settings: () => settingsSchema.parse({}), local: null });
const request = { system: DEFAULT_PROMPT.source, turn: 'What now?' };
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

async function fight(model, index, rounds) {
  await new Promise((resolve) => setTimeout(resolve, (index * 700) / Number(atOnce)));
  for (let round = 0; round < rounds; round++) await model.stream({ ...request, signal: new AbortController().signal }, () => {});
}

heading(`Requests, ${atOnce} at once`);
for (const provider of PROVIDERS) {
  const spec = parseSpec(fake.spec('model', provider)) as ModelSpec;
  const t = cpuMs();
  const model = await models.open(spec, DEFAULT_SAMPLING, new AbortController().signal);
  await fight(model, 0, 1);
  report('load', cpuMs() - t, 'ms');
  const all = (rounds) => Promise.all(Array.from({ length: Number(atOnce) }, (_, index) => fight(model, index, rounds)));
  await all(3);
  const before = cpuMs();
  await all(ROUNDS);
  report(`${provider}: CPU a request`, (cpuMs() - before) / ROUNDS / Number(atOnce), 'ms', { atMost: 3 });
}
await models.close();
await fake.close();
