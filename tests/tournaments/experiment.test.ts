import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openExperiment } from '../../src/main/experiments/open-experiment';
import { tempFolder, testApp } from '../support/app';
import { ringside } from '../support/cli';
import { startFakeProvider } from '../support/fake-provider';

const PAIR = 'fighters:\n  - bot:zoner\n  - bot:idle\n';
let fake;
let app;

beforeAll(async () => {
  fake = await startFakeProvider();
  app = await testApp({ env: { ...fake.env, CUSTOM_API_KEY: 'secret-of-mine' } });
});
afterAll(async () => {
  await app.close();
  await fake.close();
});

function fileOf(text, folder = tempFolder()) {
  writeFileSync(join(folder, 'study.yaml'), text);
  return join(folder, 'study.yaml');
}

test("an experiment is played with each fighter's own settings, and its export plays the same fighters", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'bold.txt'), 'Be bold: "always".\n# no comment');
  const file = fileOf(
    `name: study\nclock: paused\nrounds: 1\nroundSeconds: 2\nmatches: 2\nseed: 7\nfighters:
  - { spec: "openai:gpt-4o-mini", prompt: bold.txt, temperature: 0.2, nickname: Bold }
  - { spec: "openai:gpt-4o-mini", prompt: classic }`,
    folder,
  );
  const options = { home: tempFolder(), env: fake.env };
  const first = await ringside(['tournament', '--config', file, '--json'], options);
  expect(first.json()).toMatchObject({ name: 'study', state: 'finished', played: 2, seed: 7 });

  const again = join(tempFolder(), 'again.yaml');
  await ringside(['export', 'experiment', 'study', '--out', again], options);
  expect((await ringside(['tournament', '--config', again], options)).status).toBe(0);
  const { stdout } = await ringside(['export', 'matches'], options);
  const rows = Papa.parse<Record<string, string>>(stdout, { header: true, skipEmptyLines: true }).data;
  expect(rows).toHaveLength(4);
  expect(new Set(rows.map((row) => row.fighter_key_1)).size).toBe(2);
  expect(new Set(rows.map((row) => row.seed)).size).toBe(1);
  const bold = rows.find((row) => row.fighter_1 === 'Bold');
  expect(bold).toMatchObject({
    prompt_1: 'bold',
    temperature_1: '0.2',
    prompt_2: 'classic',
    ending: 'time',
    pair: '1',
  });
  expect(Number(bold.health_margin)).toBe(bold.damage_dealt_1 - bold.damage_dealt_2);
  expect(Number(bold.input_tokens_1)).toBeGreaterThan(0);
  expect(bold.app_version).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test.each([
  ['JSON', '{"roundSeconds": 9, "clock": "paused", "budgetUsd": 3, "fighters": ["bot:zoner", {"spec": "bot:idle"}]}'],
  ['other spellings', `Round-Seconds: 9\r\nClock: Paused\r\nbudget: $3\r\n\r\n${PAIR.replace('f', 'F')}`],
  ['UTF-16', Buffer.from(`\ufeffround_seconds: 9\nclock: paused\nbudgetUsd: 3\n${PAIR}`, 'utf16le')],
])('%s reads as clean YAML does', async (_name, text) => {
  const clean = await openExperiment(app, fileOf(`roundSeconds: 9\nclock: paused\nbudgetUsd: 3\n${PAIR}`));
  expect(clean.request).toMatchObject({ budgetUsd: 3, options: { roundSeconds: 9, clock: 'paused' } });
  expect(await openExperiment(app, fileOf(text))).toEqual(clean);
});

test.each([
  [`${PAIR}matchs: 4`, 'line 4: There is no setting named "matchs"'],
  [`${PAIR}clock: slow`, 'line 4: `clock` is wrong'],
  [`seed: 1\n${PAIR}Seed: 2`, 'line 5: Map keys must be unique'],
  [`${PAIR}  - bot:nobody`, 'line 4: There is no bot'],
  [`${PAIR}  - bot:Idle`, 'line 4: bot:idle is entered twice'],
  [`${PAIR}  - spec: groq:x\n    temperature: hot`, 'line 5: `temperature` is wrong'],
  [`${PAIR}  - spec: groq:x\n    prompt: nonesuch`, 'line 5: No prompt is named'],
  [`${PAIR}  - [a`, 'line 4:'],
  [`${PAIR}  - spec: groq:x\n    promptText: **Attack**`, 'line 5: **Attack** refers to nothing'],
  ['', 'line 1: This is not an experiment'],
])('the mistake in %j is named by its line', async (text, message) => {
  await expect(openExperiment(app, fileOf(text))).rejects.toThrow(`study.yaml, ${message}`);
});

test('a prompt cannot be a file from outside the folder of the experiment', async () => {
  const [folder, secret] = [tempFolder(), join(tempFolder(), 'diary.txt')];
  writeFileSync(secret, 'Dear diary');
  symlinkSync(secret, join(folder, 'link.txt'));
  for (const prompt of [secret, 'link.txt']) {
    const file = fileOf(`${PAIR}  - { spec: "groq:x", prompt: ${JSON.stringify(prompt)} }`, folder);
    await expect(openExperiment(app, file)).rejects.toThrow("in the experiment's folder");
  }
});

test('sending a key or raising the budget takes a yes, and nothing is sent without it', async () => {
  const quick = 'clock: paused\nrounds: 1\nroundSeconds: 1\nmatches: 2\n';
  const file = fileOf(`${quick}budgetUsd: 900\nfighters: ["openai:gpt-4o-mini", "${fake.spec()}"]`);
  const options = { env: { ...fake.env, CUSTOM_API_KEY: 'secret-of-mine' } };
  const served = fake.served;
  const refused = await ringside(['tournament', '--config', file], options);
  expect(refused.status).toBe(2);
  expect(refused.stderr).toMatch(/send the key in CUSTOM_API_KEY to 127\.0\.0\.1.*spend up to \$900/);
  expect(fake.served).toBe(served);
  expect((await openExperiment(app, file, { budgetUsd: 900 })).needsConsent).toHaveLength(1);
  expect((await ringside(['tournament', '--config', file, '--yes'], options)).status).toBe(0);
});
