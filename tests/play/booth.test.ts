import { expect, onTestFinished, test } from 'vitest';
import { Booth } from '../../src/main/booth/booth';
import type { BoothSetup } from '../../src/shared/booth';
import { UsageError } from '../../src/shared/errors';
import { testApp } from '../support/app';
import { startFakeProvider } from '../support/fake-provider';
import { FakeTime } from '../support/fake-time';

const PRICED = 'openai:gpt-4o-mini';
const CHOICE = { opponent: 0, side: 1, speed: 1 } as const;

async function openBooth(specs: (custom: string) => string[], setup: Partial<BoothSetup> = {}, boothBudgetUsd = 5) {
  const provider = await startFakeProvider({ reply: { text: '- Fireball\n', usage: { input: 100_000, output: 0 } } });
  const time = new FakeTime();
  const opponents = specs(provider.spec()).map((spec) => ({ spec }));
  const bots = opponents.every(({ spec }) => spec.startsWith('bot:'));
  const app = await testApp({ env: provider.env, settings: { boothBudgetUsd }, ...(bots && { time }) });
  onTestFinished(async () => {
    await app.close();
    await provider.close();
  });
  const booth = await Booth.open(app, {
    game: 'dojo',
    rounds: 1,
    tokenCap: 1e9,
    passcode: '1234',
    opponents,
    ...setup,
  });
  return { booth, provider, time, available: () => booth.state().opponents.map(({ available }) => available) };
}

test('a visitor’s match is counted for the booth, and kept off the boards', async () => {
  const { booth, time } = await openBooth(() => ['bot:master']);
  const match = booth.fight(CHOICE);
  expect(booth.state()).toMatchObject({ matchId: match.id, choice: CHOICE });
  expect(await time.run(match.done)).toMatchObject({ fighters: ['bot:master', 'Visitor'], winner: 0, rated: false });
  expect(booth.state()).toMatchObject({ matchId: null, opponents: [{ wins: 0, losses: 1, draws: 0 }] });
});

test('the spending cap runs across matches, stops the one that reaches it, and leaves the rest to play', async () => {
  // Each request costs a cent and a half, which is far above its forecast.
  const { booth, provider, available } = await openBooth((custom) => [PRICED, custom, 'bot:idle'], {}, 0.05);
  const first = booth.fight(CHOICE);
  await new Promise<void>((resolve) => first.subscribe(({ type }) => type === 'spend' && resolve()));
  expect(await booth.fight(CHOICE).done).toMatchObject({ voidCause: 'budget' });
  expect(await first.done).toMatchObject({ voidCause: 'stopped' });
  expect(provider.requests.length * 0.015).toBeLessThanOrEqual(0.05);
  expect(available()).toEqual([false, true, true]);
  expect(() => booth.fight(CHOICE)).toThrow(/cap/);
});

test('a model with no known price is held to the token cap', async () => {
  const { booth, provider, available } = await openBooth((custom) => [custom, PRICED], { tokenCap: 100_000 });
  expect(await booth.fight(CHOICE).done).toMatchObject({ voidCause: 'budget' });
  expect([provider.requests.length, available()]).toEqual([1, [false, true]]);
});

test('a cap of nothing sends no paid request', async () => {
  const { available } = await openBooth(() => [PRICED, 'ollama:small'], {}, 0);
  expect(available()).toEqual([false, true]);
});

test('only the passcode closes it, and only its own opponents can be fought', async () => {
  const { booth, time } = await openBooth(() => ['bot:idle']);
  expect(() => booth.fight({ ...CHOICE, opponent: 1 })).toThrow(UsageError);
  const match = booth.fight(CHOICE);
  expect(() => booth.close('0000')).toThrow(/not the passcode/);
  booth.close('1234');
  expect(await time.run(match.done)).toMatchObject({ voidCause: 'stopped' });
});

test('a faulty opponent is refused before the booth opens', async () => {
  await expect(openBooth(() => ['bot:champion'])).rejects.toThrow(/no bot named/);
});
