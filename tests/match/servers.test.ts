// Whole matches through the real SDK and store, against a server on loopback that keeps its own bill.
import { expect, onTestFinished, test } from 'vitest';
import { quickMatch, testApp } from '../support/app';
import { DEFAULT_REPLY, startFakeProvider } from '../support/fake-provider';

async function fight(reply, opponent, options = {}) {
  const fake = await startFakeProvider({ reply });
  const app = await testApp({ env: fake.env });
  onTestFinished(async () => {
    await app.close();
    await fake.close();
  });
  const { id } = await app.arena.start(quickMatch('openai:gpt-4o-mini', opponent, options)).done;
  return { fake, record: app.store.matches.get(id) };
}

test('hidden thinking is counted as billed, though a remark follows the list and usage comes late', async () => {
  const reply = { text: `${DEFAULT_REPLY}\nThat keeps the pressure on.`, thinking: { tokens: 2000 }, usageAfterMs: 50 };
  const { fake, record } = await fight(reply, 'bot:idle');
  const { input, output } = fake.bill.of();
  expect(output).toBeGreaterThan(2000 * record.decisions.length);
  expect(record.stats[0]).toMatchObject({ inputTokens: input, outputTokens: output, estimated: false });
});

test('a model that is refused whenever it is behind loses', async () => {
  const reply = (request) => {
    const [, mine, theirs] = /health is (\d+) and your opponent's is (\d+)/.exec(JSON.stringify(request.body)) ?? [];
    return Number(mine) < Number(theirs) ? { fault: 'unknown-model' } : '- Move Closer\n';
  };
  const { record } = await fight(reply, 'bot:rushdown');
  expect(record).toMatchObject({ winner: 1, rated: true });
  expect(record.decisions.at(-1)).toMatchObject({ moves: [], fault: null });
});

test('a server that puts everything in its reasoning is stopped at the warm-up', async () => {
  const { record } = await fight({ allInReasoning: true }, 'bot:idle');
  expect(record).toMatchObject({ voidCause: 'setup', frames: 0 });
});
