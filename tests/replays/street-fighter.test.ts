import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quickMatch, tempFolder, testApp } from '../support/app';
import { startStandIn } from '../support/stand-in';

test('a tournament spreads over the engines, and a match travels with its video but outlives it', async () => {
  const engines = await Promise.all([startStandIn(), startStandIn()]);
  const app = await testApp({ env: { DIAMBRA_ENVS: engines.map(({ address }) => address).join(' ') } });
  const { entries, seed: _, ...options } = quickMatch('bot:random', 'bot:rushdown', { game: 'sf3', roundSeconds: 2 });
  const run = await app.tournaments.start({ entries, options, matches: 4 });
  let widest = 0;
  const watch = setInterval(() => {
    widest = Math.max(widest, app.arena.running().length);
  }, 5);
  const result = await run.done.finally(() =>
    Promise.all([clearInterval(watch), ...engines.map(({ stop }) => stop())]),
  );
  expect([result.played, result.voided, widest]).toEqual([4, 0, 2]);

  const [shared, pruned] = app.store.matches.all();
  const { path } = await app.replays.exportTo(join(tempFolder(), 'a.ringside'), { kind: 'match', key: shared.id });
  const picture = await app.replays.frameAt(shared.id, 60);
  rmSync(join(app.home, 'videos'), { recursive: true });

  const opened = await app.replays.openFile(path);
  expect(opened).toMatchObject({ noPicture: null, verification: { status: 'unverifiable' } });
  expect(Buffer.compare((await app.replays.frameAt(opened.key, 60)).rgb, picture.rgb)).toBe(0);
  expect(await app.replays.open(pruned.id)).toMatchObject({
    noPicture: expect.stringContaining('disk quota'),
    match: { outcome: pruned.outcome },
  });
  await app.close();
});
