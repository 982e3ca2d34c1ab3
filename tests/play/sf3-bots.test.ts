import { expect, onTestFinished, test } from 'vitest';
import { BOTS } from '../../src/shared/fighter';
import { standIn } from '../sf3/rig';
import { testApp } from '../support/app';
import { quickMatch } from '../support/quick-match';

test('every bot that fights lands blows in Street Fighter', async () => {
  const app = await testApp({ env: { DIAMBRA_ENVS: (await standIn()).address }, settings: { videoQuotaMb: 0 } });
  onTestFinished(() => app.close());
  for (const name of BOTS.filter((bot) => bot !== 'idle')) {
    const match = app.arena.start(quickMatch('bot:idle', `bot:${name}`, { game: 'sf3', roundSeconds: 8 }));
    expect(await match.done, name).toMatchObject({ outcome: 'win', winner: 1 });
  }
});
