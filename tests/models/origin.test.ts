import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { identify } from '../../src/main/match/identity';
import { tempFolder, testApp } from '../support/app';

async function arenaWith(env = {}) {
  const app = await testApp({ env });
  onTestFinished(app.close);
  return app.arena;
}

test('other weights under one path are another fighter, and the first come back as themselves', async () => {
  const arena = await arenaWith();
  const path = join(tempFolder(), 'model.gguf');
  const keys = [0, 1, 0].map((tuning) => {
    writeFileSync(path, Buffer.alloc(8e6).fill(tuning, 5e6, 5.1e6));
    return arena.identify({ spec: `local:${path}` }).key;
  });
  expect(keys[1]).not.toBe(keys[0]);
  expect(keys[2]).toBe(keys[0]);
});

test.each([
  ['llamacpp', 'LLAMACPP_BASE_URL', 8080],
  ['lmstudio', 'LMSTUDIO_BASE_URL', 1234],
  ['ollama', 'OLLAMA_HOST', 11434],
])('one %s name on several servers is several fighters', async (provider, variable, port) => {
  const entry = { spec: `${provider}:model` };
  const at = async (address: string) => (await arenaWith({ [variable]: address })).identify(entry);
  const [usual, ...others] = await Promise.all(
    [`http://localhost:${port}`, 'http://a.test:81', 'http://a.test:81/hunter2/v1'].map(at),
  );
  expect(usual.key).toBe(identify(entry).key);
  expect(new Set([usual, ...others].map(({ key }) => key)).size).toBe(3);
  expect(others[0].origin).toBe('at a.test:81');
  expect(JSON.stringify(others)).not.toContain('hunter2');
});
