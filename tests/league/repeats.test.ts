import { expect, test } from 'vitest';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { testApp } from '../support/app';
import { ringside } from '../support/cli';
import { startFakeProvider } from '../support/fake-provider';

test('a fight played again on its seed counts once, and the board says so', async () => {
  const fight = ['fight', 'bot:rushdown', 'bot:zoner', '--seed', '7'];
  const { home } = await ringside(fight);
  await Promise.all([ringside(fight, { home }), ringside(fight, { home })]);
  const [json, text] = await Promise.all(
    [['--json'], []].map((flags) => ringside(['leaderboard', ...flags], { home })),
  );
  expect(json.json()).toMatchObject({
    matches: 1,
    repeats: 2,
    rows: [
      { place: 1, rank: 1, worstPlace: 2, wins: 1 },
      { place: 2, rank: 1, worstPlace: 2, losses: 1 },
    ],
  });
  expect(text.stdout).toContain('1 match (2 repeats of an identical game left out)');
});

test('two fixed replies play mostly different games, even in one short round', async () => {
  const fake = await startFakeProvider({
    reply: ({ model }) => ({ text: model.endsWith('a') ? '- Move Closer\n- Medium Kick\n' : '- Fireball\n- Sweep\n' }),
  });
  const app = await testApp();
  const entries = ['instant-a', 'instant-b'].map((model) => ({ spec: fake.spec(model) }));
  const options = { ...DEFAULT_MATCH_OPTIONS, clock: 'paused', rounds: 1, roundSeconds: 8 } as const;
  const { played, repeats } = await (await app.tournaments.start({ entries, matches: 40, options, seed: 1 })).done;
  expect(played).toBe(40);
  expect(repeats).toBeLessThanOrEqual(10);
  await Promise.all([app.close(), fake.close()]);
});
