import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { BOT_VERSIONS } from '../../src/shared/fighter';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { testApp } from '../support/app';
import { startFakeProvider, TIMID_REPLY } from '../support/fake-provider';
import { auditOf, SOAK_FAULTS } from './audit';

const options = { ...DEFAULT_MATCH_OPTIONS, clock: 'paused', rounds: 1, roundSeconds: 3 } as const;
const entriesOf = (...specs) => specs.map((spec) => ({ spec }));
const PRICED = entriesOf('openai:gpt-4o-mini', 'openai:gpt-4o');
const opened: { close(): Promise<void> }[] = [];
afterEach(async () => {
  for (const part of opened.splice(0).reverse()) await part.close();
});

async function setUp(fakeOptions = {}, settings = {}) {
  const fake = await startFakeProvider(fakeOptions);
  const app = await testApp({ env: fake.env, settings });
  opened.push(fake, app);
  const play = async (request) => (await app.tournaments.start({ options, ...request })).done;
  return { fake, app, play };
}

test("a budget holds by the provider's own bill, and more of it lets the rest be played", async () => {
  const reply = { text: TIMID_REPLY, thinking: { tokens: 1800 }, usageAfterMs: 5 };
  const { app, fake, play } = await setUp({ reply });
  const billed = () =>
    fake.bill.usd({ input: 1.25, output: 10 }, 'gpt-5') + fake.bill.usd({ input: 2, output: 8 }, 'o3');
  const entries = entriesOf('openai:gpt-5', 'openai:o3');
  const result = await play({ name: 'dear', entries, matches: 12, concurrency: 96, budgetUsd: 1 });
  expect(result).toMatchObject({ state: 'out-of-budget', reason: expect.stringContaining('budget of $1.00') });
  expect(result.played).toBeGreaterThan(result.voided);
  expect(billed()).toBeLessThanOrEqual(1);
  expect(result.costUsd / billed()).toBeCloseTo(1, 2);

  const served = fake.served;
  await expect(app.tournaments.resume('dear', { budgetUsd: 0.5 })).rejects.toThrow('none was started');
  // Which of the two it is depends on how much the last match left over.
  const ending = await app.tournaments.resume('dear').then(async ({ done }) => (await done).state, String);
  expect(ending).toMatch(/^out-of-budget$|none was started/);
  expect(fake.served).toBe(served);
  expect(await (await app.tournaments.resume('dear', { budgetUsd: 20 })).done).toMatchObject({
    state: 'finished',
    played: 12,
  });
});

test('a hosted model with no known price is bounded in dollars, until its true price is entered', async () => {
  const entries = entriesOf('openai:brand-new', 'bot:idle');
  const { app, play } = await setUp();
  expect(await app.tournaments.estimate({ entries, options })).toMatchObject({ priceAssumed: ['openai:brand-new'] });
  const cautious = await play({ entries, matches: 100, budgetUsd: 0.4 });
  expect(cautious).toMatchObject({ state: 'out-of-budget', estimated: true });
  expect(cautious.costUsd).toBeLessThanOrEqual(0.4);

  const price = { input: 0.1, output: 0.4 };
  const told = await setUp({}, { prices: { 'openai:brand-new': price } });
  const exact = await told.play({ entries, matches: 2, budgetUsd: 0.2 });
  expect(exact).toMatchObject({ state: 'finished', estimated: false });
  expect(exact.costUsd / told.fake.bill.usd(price)).toBeCloseTo(1, 2);
});

test('with no budget given there is one all the same, however large the tournament', async () => {
  const { app, play } = await setUp({ reply: { usage: { input: 100_000, output: 0 } } });
  const vast = await app.tournaments.estimate({ entries: PRICED, options: DEFAULT_MATCH_OPTIONS, matches: 100_000 });
  expect(vast.spend.usd).toBeGreaterThan(1000);
  expect(vast.budget.usd).toBe(25);
  expect(await play({ entries: PRICED, matches: 20 })).toMatchObject({ state: 'out-of-budget', budget: { usd: 1 } });
});

test('fighters with no known price are bounded by tokens', async () => {
  const { fake, play } = await setUp({ reply: { usage: { input: 990, output: 10 } } });
  const result = await play({
    entries: entriesOf(fake.spec('a'), fake.spec('b')),
    matches: 50,
    concurrency: 2,
    tokenCap: 30_000,
  });
  expect(result).toMatchObject({
    state: 'out-of-budget',
    costUsd: null,
    reason: expect.stringContaining('30,000 tokens'),
  });
  expect(fake.served).toBeLessThanOrEqual(30);
});

test('a stopped tournament keeps its results, and resumes to the exact count', async () => {
  const { app, fake } = await setUp();
  const entries = entriesOf(fake.spec('a'), fake.spec('b'), 'bot:zoner');
  const run = await app.tournaments.start({ name: 'cup', entries, options, matches: 30, concurrency: 3 });
  await expect(app.tournaments.resume('cup')).rejects.toThrow('is running already');
  await vi.waitUntil(() => run.view().played > 2, { timeout: 30_000, interval: 5 });
  run.stop();
  const stopped = await run.done;
  expect(stopped).toMatchObject({ state: 'stopped', running: [] });
  expect(await app.tournaments.view('cup')).toEqual(stopped);

  const finished = await (await app.tournaments.resume('cup')).done;
  expect(auditOf(app, 'cup')).toMatchObject({ rated: 30, ratedSlots: 30, voided: finished.voided });
  expect(await app.tournaments.list()).toMatchObject([{ name: 'cup', state: 'finished', played: 30 }]);
});

test('with a tenth of its requests failing, it still rates each match once', async () => {
  const reply = ({ index }) => ({ fault: index % 10 === 9 ? SOAK_FAULTS[Math.floor(index / 10) % 4] : undefined });
  const { app, fake, play } = await setUp({ reply }, { firstTokenTimeoutSeconds: 2 });
  const result = await play({ entries: entriesOf(...[...'abcdefgh'].map((name) => fake.spec(name))), matches: 20 });
  const audit = auditOf(app, result.name);
  expect(audit).toMatchObject({ rated: 20, ratedSlots: 20, voided: result.voided });
  expect(audit.ratedWithHang).toBeGreaterThan(0);
  expect(audit.retried).toBeGreaterThan(0);
});

test('a fault is explained once, however many matches it voids', async () => {
  const { fake, play } = await setUp({ reply: ({ model }) => (model === 'gone' ? { fault: 'unknown-model' } : {}) });
  const result = await play({ entries: entriesOf(fake.spec('gone'), 'bot:idle'), matches: 4 });
  expect(result.voided).toBeGreaterThan(1);
  expect(result.voidReasons).toEqual([expect.stringContaining('The model does not exist')]);
});

test('it does not resume with fewer matches than it has played, or under other rules', async () => {
  const { app, play } = await setUp();
  await play({ name: 'cup', entries: entriesOf('bot:idle', 'bot:zoner'), matches: 4 });
  await expect(app.tournaments.resume('cup', { matches: 3 })).rejects.toThrow('has played 4 matches already');
  Object.assign(app.games.dojo, { rulesVersion: 'dojo-next' });
  await expect(app.tournaments.resume('cup', { matches: 6 })).rejects.toThrow('rules have changed');
  expect(await app.tournaments.list()).toMatchObject([{ state: 'finished', played: 4, matches: 4 }]);
});

test('a fighter that has changed is never played under its old name', async () => {
  const { app, fake, play } = await setUp();
  await play({ name: 'bots', entries: entriesOf('bot:idle', 'bot:zoner'), matches: 2 });
  await play({ name: 'served', entries: entriesOf('ollama:a', 'bot:random'), matches: 2 });
  const { idle, random } = BOT_VERSIONS;
  onTestFinished(() => void Object.assign(BOT_VERSIONS, { idle, random }));

  Object.assign(BOT_VERSIONS, { idle: idle + 1 });
  await expect(app.tournaments.resume('bots', { matches: 4 })).rejects.toThrow(/bot:idle has changed.*another version/);
  const moved = await testApp({ home: app.home, env: { OLLAMA_HOST: `${fake.url}/moved` } });
  opened.push(moved);
  await expect(moved.tournaments.resume('served', { matches: 4 })).rejects.toThrow(/ollama:a has changed.*server/);

  const running = await app.tournaments.resume('served', { matches: 40, concurrency: 1 });
  Object.assign(BOT_VERSIONS, { random: random + 1 });
  expect(await running.done).toMatchObject({
    state: 'stalled',
    reason: expect.stringContaining('bot:random has changed'),
  });
});

test.each([
  [{ entries: PRICED, budgetUsd: 0 }, 'the budget allows $0,'],
  [{ entries: entriesOf('bot:idle') }, 'from 2 to 64 fighters'],
  [{ entries: entriesOf('bot:idle', 'BOT:Idle') }, 'entered twice'],
  [{ entries: entriesOf('bot:idle', 'human:Ann') }, 'A person cannot enter'],
  [{ entries: entriesOf('bot:idle', 'bot:zoner'), name: 'two\nlines' }, 'one line'],
])('%j is refused, and nothing is stored', async (request, message) => {
  const { app, play } = await setUp();
  await expect(play(request)).rejects.toThrow(message);
  expect(await app.tournaments.list()).toEqual([]);
});
