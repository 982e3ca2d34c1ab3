// Usage: npm run bench -- requests [AT_ONCE [PROVIDER...]]
// The CPU time that one streamed request takes through each SDK, with the server in another process.

import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_SAMPLING, type ModelSpec } from '../src/shared/fighter';
import { parseSpec } from '../src/shared/fighter-spec';
import { DEFAULT_PROMPT } from '../src/shared/prompts/shipped';
import { testApp } from '../tests/support/app';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { heading, report } from './report';

const [size = '256', ...chosen] = process.argv.slice(2);
const AT_ONCE = Number(size);
const PROVIDERS = chosen.length > 0 ? chosen : ['custom', 'bedrock', 'openai', 'anthropic', 'gemini'];
const ROUNDS = { warmUp: 4, timed: 8 };
const TYPICAL_REPLY_MS = 700;

const fake = await spawnFakeProvider({ profile: 'typical' });
const app = await testApp({ env: fake.env });

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function askInTurn(model, index, rounds) {
  await sleep((index * TYPICAL_REPLY_MS) / AT_ONCE);
  for (let round = 0; round < rounds; round++) {
    await model.stream({ system: DEFAULT_PROMPT.source, turn: 'Go.', signal: new AbortController().signal }, () => {});
  }
}

heading(`Requests: ${AT_ONCE} at once, each with a reply of 16 tokens`);
for (const provider of PROVIDERS) {
  const spec = parseSpec(fake.spec('model', provider)) as ModelSpec;
  const model = await app.models.open(spec, DEFAULT_SAMPLING, new AbortController().signal);
  const ask = (rounds) => Promise.all(Array.from({ length: AT_ONCE }, (_, index) => askInTurn(model, index, rounds)));
  await ask(ROUNDS.warmUp);
  const before = cpuMs();
  await ask(ROUNDS.timed);
  report(`${provider}: CPU time a request`, (cpuMs() - before) / ROUNDS.timed / AT_ONCE, 'ms', { atMost: 3 });
}
const { served, connections } = await fake.stats();
report(`connections opened for ${served} requests`, connections, '', { atMost: AT_ONCE });
await app.close();
await fake.close();
