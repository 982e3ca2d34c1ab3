import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, databasePath } from '../../src/main/store/database';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { quickMatch, testApp } from '../support/app';
import { startFakeProvider } from '../support/fake-provider';

test('a live match goes on while every kind of write waits for a locked database', async () => {
  const fake = await startFakeProvider();
  const app = await testApp({ env: fake.env });
  onTestFinished(() => app.close().then(() => fake.close()));
  const match = app.arena.start(quickMatch('bot:idle', fake.spec('quick'), { clock: 'live', roundSeconds: 99 }));
  await vi.waitUntil(() => fake.served > 1, 30_000);

  // This thread holds the lock, so a write made here could only wait in vain and fail.
  const other = connect(databasePath(app.home));
  other.exec('BEGIN IMMEDIATE');
  const options = { ...DEFAULT_MATCH_OPTIONS, rounds: 1, roundSeconds: 3 };
  const writes = [
    app.tournaments.start({ entries: [{ spec: 'bot:idle' }, { spec: 'bot:random' }], options, matches: 2 }),
    app.roster.save({ spec: 'groq:a', nickname: 'Ash' }),
    app.promptStore.create('mine', 'Fight.', null),
  ] as const;
  const settled = vi.fn();
  for (const write of writes) write.then(settled, settled);
  const served = fake.served;
  await vi.waitUntil(() => fake.served >= served + 2, 9000);
  expect(settled).not.toHaveBeenCalled();
  expect(app.roster.list()).toEqual([]);

  other.close();
  match.stop();
  const [tournament] = await Promise.all(writes);
  expect(await tournament.done).toMatchObject({ state: 'finished' });
  expect(app.roster.list()).toHaveLength(1);
});

test("the game's thread cannot write", async () => {
  const app = await testApp();
  onTestFinished(() => app.close());
  expect(() => app.store.read((db) => db.exec('DELETE FROM roster'))).toThrow('cannot write');
});
