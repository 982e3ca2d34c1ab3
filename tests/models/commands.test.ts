import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { useRig } from './rig';

const rig = useRig();

test('`models` lists what can be called, narrows it by words, and explains what cannot', async () => {
  rig.fake.models = ['gpt-5.4-mini', 'plain\u001b[31m'];
  const env = { ...rig.fake.offlineEnv, OPENAI_API_KEY: 'a-fake-key', GROQ_BASE_URL: 'nonsense' };
  const { stdout, status } = await ringside(['models'], { env });
  expect(status).toBe(0);
  expect(stdout).toMatch(/openai:gpt-5.4-mini +\$0.75 \/ \$4.50 +yes/);
  expect(stdout).toMatch(/GROQ_BASE_URL is not.*\n.*ANTHROPIC_API_KEY/);
  expect(stdout).not.toContain('\u001b');

  const { models } = (await ringside(['models', 'MINI', 'openai', '--json'], { env })).json();
  expect(models).toMatchObject([{ spec: 'openai:gpt-5.4-mini', vision: true, reactionMs: null }]);
});

test('`test` shows one turn, or the fault and its remedy', async () => {
  rig.fake.reply = '- Fireball\n- Moonwalk\n';
  const args = ['test', 'bedrock:amazon.nova-micro-v1:0:vision'];
  const { stdout, stderr } = await ringside(args, { env: rig.fake.env });
  expect(stdout).toMatch(/Moves +Fireball\nRejected +Moonwalk\nLatency .* ms\nCost +\$0\.0000\d+/);
  expect(stderr).toBe('');
  expect(rig.fake.requests).toMatchObject([{ turn: expect.stringContaining('You are'), picture: expect.any(String) }]);
  expect(await ringside(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('no AWS credentials') });
});

test('a fighter on the roster fights by name, with its own settings', async () => {
  const options = { home: tempFolder(), env: rig.fake.env };
  await ringside(['roster', 'Old Ken', 'groq:model', '--temperature', '0.1', '--prompt', 'zoner'], options);
  const fight = ['fight', 'old  ken', 'bot:idle', '--clock', 'paused', '--rounds', '1', '--round-seconds', '1'];
  expect((await ringside([...fight, '--json'], options)).json().fighters).toEqual(['Old Ken', 'bot:idle']);
  expect(rig.fake.requests[0].body.temperature).toBe(0.1);
  const { fighters } = (await ringside([...fight, '--prompt', 'classic', '--json'], options)).json();
  expect(fighters[0]).toBe('groq:model (classic, temperature 0.1)');
  expect((await ringside(['roster'], options)).stdout).toMatch(/Old Ken +groq:model +zoner +0.1/);
  expect((await ringside(['roster', 'OLD KEN', '--remove', '--json'], options)).json()).toEqual([]);
});

test('the roster finds a model file from any working folder', async () => {
  const { roster } = await rig.app();
  expect((await roster.save({ spec: 'local:./own.gguf', nickname: 'Own' })).entry.spec).toBe(
    `local:${resolve('own.gguf')}`,
  );
});

test('the roster refuses a taken name, a disguise, a bot and an unknown provider, and loses nothing', async () => {
  const { roster } = await rig.app();
  const { id } = await roster.save({ spec: 'groq:a', nickname: 'Élan' });
  const other = await roster.save({ spec: 'groq:b', nickname: 'Other' });
  await expect(roster.save({ spec: 'groq:b', nickname: 'e\u0301LAN ' }, other.id)).rejects.toThrow(/already has/);
  await expect(roster.save({ spec: 'groq:b', nickname: 'bot:master' })).rejects.toThrow(/no colon/);
  await expect(roster.save({ spec: 'bot:master', nickname: 'Boss' })).rejects.toThrow(/not a model/);
  await expect(roster.save({ spec: 'grok:b', nickname: 'Typo' })).rejects.toThrow(/no provider/);
  await roster.save({ spec: 'groq:c', nickname: 'élan' }, id);
  expect(roster.list()).toEqual([other, { id, entry: { spec: 'groq:c', nickname: 'élan' } }]);
});
