import { expect, onTestFinished, test } from 'vitest';
import { connect, databasePath } from '../../src/main/store/database';
import { formatStoredCost } from '../../src/shared/format';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { testApp } from '../support/app';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';

test('a stored fighter whose setting is refused is named, and its tournament says what can be done', async () => {
  const fake = await startFakeProvider();
  const home = tempFolder();
  const app = await testApp({ env: fake.env, home });
  onTestFinished(async () => {
    await app.close();
    await fake.close();
  });
  const entries = [{ spec: 'openai:gpt-4.1-mini', nickname: 'Deep' }, { spec: 'bot:idle' }];
  const run = await app.tournaments.start({ name: 'old', entries, options: DEFAULT_MATCH_OPTIONS });
  run.stop();
  await run.done;
  const db = connect(databasePath(home));
  db.exec(`UPDATE tournaments SET plan = json_set(plan, '$.field[0].entry.sampling.reasoning', 'high')`);
  db.close();

  await expect(app.tournaments.resume('old')).rejects.toMatchObject({
    message: '"old" cannot go on. Deep: gpt-4.1-mini cannot reason.',
    remedy: expect.stringContaining('Start a new tournament'),
  });
});

test("release 0.1's guess at a cost is not shown as a bound", () => {
  const spend = { costUsd: 0.5, estimated: true };
  expect(formatStoredCost(spend, {})).toBe('~$0.50');
  expect(formatStoredCost(spend, { estimated: true })).toBe('≤$0.50');
});
