import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DUEL_OPTIONS, duelHeadline, duelMargin } from '../../src/shared/duel';
import { tempFolder, testApp } from '../support/app';
import { ringside } from '../support/cli';
import { startFakeProvider } from '../support/fake-provider';

const MEEK = { label: 'meek', source: 'Stand still.' };
const BOLD = { label: 'bold', source: 'Attack.' };
const options = { ...DUEL_OPTIONS, clock: 'paused', roundSeconds: 3 };

/** It attacks only when its prompt says so. */
async function obedientModel() {
  const fake = await startFakeProvider({
    reply: ({ system }) => (system.startsWith('Attack') ? '- Fireball\n' : '- Low Punch\n').repeat(6),
  });
  onTestFinished(fake.close);
  return fake;
}

async function rig() {
  const fake = await obedientModel();
  const app = await testApp({ env: fake.env });
  onTestFinished(app.close);
  const request = (changes) => ({ model: { spec: fake.spec() }, prompts: [MEEK, BOLD], options, seed: 1, ...changes });
  return { fake, app, request, duel: async (changes) => (await app.studio.startDuel(request(changes))).done };
}

test('names the stronger prompt early, from side-swapped pairs on varied seeds', async () => {
  const { app, duel } = await rig();
  const view = await duel({ concurrency: 2 });
  expect(view).toMatchObject({ state: 'finished', finding: 'b', share: 1, voided: 0, running: [] });
  expect(view.low).toBeGreaterThanOrEqual(0.5);
  expect(view.played).toBeLessThan(24);

  const stored = [...app.store.matches.all({ series: view.name })].sort((a, b) => a.series.slot - b.series.slot);
  expect(stored[1]).toMatchObject({ seed: stored[0].seed, fighterKeys: stored[0].fighterKeys.toReversed() });
  expect(stored[2].seed).not.toBe(stored[0].seed);
});

test('finds no difference between prompts that play alike', async () => {
  const { duel } = await rig();
  const view = await duel({ prompts: [MEEK, { label: 'calm', source: 'Be calm.' }], matches: 6 });
  expect(view).toMatchObject({ state: 'finished', finding: null, pairs: [0.5, 0.5, 0.5] });
});

test('is bounded unasked, and stops at its budget', async () => {
  const { app, fake, request, duel } = await rig();
  const model = { spec: fake.spec('gpt-4o', 'openai') };
  expect((await app.studio.estimateDuel(request({ model, matches: 10_000 }))).budget.usd).toBeLessThanOrEqual(25);

  await expect(duel({ model, budgetUsd: 0 })).rejects.toThrow('the budget allows $0,');

  fake.reply = { usage: { input: 20_000, output: 0 } };
  const view = await duel({ model, budgetUsd: 0.2 });
  expect(view.state).toBe('out-of-budget');
  expect(duelHeadline(view)).toBe('The budget ran out before any result');
  expect(fake.bill.usd({ input: 2.5, output: 10 })).toBeLessThanOrEqual(0.2);
});

test('a model that cannot be reached ends the duel with the cause, and no winner', async () => {
  const { fake, duel } = await rig();
  fake.reply = { fault: 'unknown-model' };
  const view = await duel();
  expect(view).toMatchObject({ state: 'stalled', finding: null, cause: expect.stringContaining('does not exist') });
});

test('refuses a bot, equal texts and a faulty prompt before any request', async () => {
  const { fake, duel } = await rig();
  await expect(duel({ model: { spec: 'bot:master' } })).rejects.toThrow('reads no prompt');
  await expect(duel({ prompts: [BOLD, { label: 'copy', source: 'Attack.\r\n' }] })).rejects.toThrow('same text');
  await expect(duel({ prompts: [BOLD, { label: 'typo', source: '{{ tmer }}' }] })).rejects.toThrow('"typo", line 1');
  expect(fake.requests).toEqual([]);
});

test('runs one at a time, and ends when the app closes', async () => {
  const { app, fake, request } = await rig();
  fake.reply = { fault: 'hang' };
  const first = await app.studio.startDuel(request());
  await expect(app.studio.startDuel(request())).rejects.toThrow('is running');
  await app.close();
  expect(first.view()).toMatchObject({ state: 'stopped', running: [] });
});

test('the margin is given from the side of the winner', () => {
  expect(duelMargin({ finding: 'a', share: 0.25, low: 0.1, high: 0.48, pairs: new Array(20) })).toBe(
    'A took 75% of the points in 40 matches (95% interval 52% to 90%), which is about +191 in rating.',
  );
});

test('ringside duel takes a file and a library prompt, and gives the margin', async () => {
  const fake = await obedientModel();
  const home = tempFolder();
  writeFileSync(join(home, 'bold.txt'), '\uFEFFAttack.\r\n=== TURN ===\r\nGo.\r\n');
  const args = ['duel', fake.spec(), 'bold.txt', 'zoner', '--clock', 'paused', '--round-seconds', '3', '--seed', '1'];

  const text = await ringside(args, { home });
  expect(text.stdout).toMatch(/^A \(bold\) is stronger\.\nA took 100% .*95% interval 5\d% to 100%/);
  expect(text.status).toBe(0);

  const short = await ringside([...args, '--matches', '2', '--json'], { home });
  expect(short.json()).toMatchObject({ winner: null, verdict: 'No difference found', played: 2, costUsd: null });
  expect((await ringside([...args, '--matches', '3'], { home })).status).toBe(2);
});
