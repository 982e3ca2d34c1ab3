import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { experimentText } from '../../src/main/experiments/experiment-file';
import { openExperiment } from '../../src/main/experiments/open-experiment';
import { Knockout } from '../../src/main/league/series/knockout';
import { headline } from '../../src/shared/display/match-words';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { seededRandom } from '../../src/shared/random';
import { testApp } from '../support/app';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { startFakeProvider, TIMID_REPLY } from '../support/fake-provider';
import { identityOf, recordOf } from '../support/records';

const options = { ...DEFAULT_MATCH_OPTIONS, clock: 'paused', rounds: 1, roundSeconds: 3 } as const;
const entriesOf = (...specs) => specs.map((spec) => ({ spec }));

function planOf(size: number) {
  const field = Array.from({ length: size }, (_, place) => identityOf(`fake:${place}`));
  return { field, format: 'knockout', matches: size - 1, seed: size } as const;
}

/** `judge` gives the winning side, null for a draw, or 'void'. */
function playOut(plan, judge, restarting = false) {
  const history = [];
  let knockout = new Knockout(plan, []);
  while (!knockout.complete) {
    const scheduled = knockout.take(() => true);
    const { seats, seed, slot } = scheduled;
    const result = judge(seats);
    const changes = { seed, series: { name: 'k', slot }, ...(result === 'void' && { outcome: 'void', rated: false }) };
    history.push(recordOf(plan.field[seats[0]], plan.field[seats[1]], result === 'void' ? null : result, changes));
    knockout.settle(scheduled, history.at(-1));
    if (restarting) knockout = new Knockout(plan, history);
  }
  return { knockout, history };
}

async function setUp(fakeOptions = {}) {
  const fake = await startFakeProvider(fakeOptions);
  const app = await testApp({ env: fake.env });
  onTestFinished(async () => {
    await app.close();
    await fake.close();
  });
  const play = async (request) => (await app.tournaments.start({ options, format: 'knockout', ...request })).done;
  const resume = async (name, changes?) => (await app.tournaments.resume(name, changes)).done;
  return { fake, app, play, resume };
}

test.each([2, 3, 5, 6, 8, 13, 33, 64])(
  'among %i, the best seeds have the byes and meet as late as they can',
  (size) => {
    const { knockout, history } = playOut(planOf(size), ([first, second]) => (first < second ? 0 : 1));
    const [opening, ...later] = knockout.rounds;
    const byes = opening.filter(({ decidedBy }) => decidedBy === 'bye').map(({ seats }) => seats[0]);
    expect(history).toHaveLength(size - 1);
    expect(byes.sort((a, b) => a - b)).toEqual([...Array(2 * opening.length - size).keys()]);
    for (const ties of later) expect(Math.max(...ties.flatMap(({ seats }) => seats))).toBe(2 * ties.length - 1);
  },
);

test('a forfeit is called one, and not by the rounds that the winner trailed in', () => {
  const plan = planOf(2);
  const { seats, seed, slot } = new Knockout(plan, []).take(() => true);
  const changes = { seed, series: { name: 'k', slot }, roundsWon: [0, 1], reason: 'It forfeits.' };
  const record = recordOf(plan.field[seats[0]], plan.field[seats[1]], 0, changes);
  expect(new Knockout(plan, [record]).rounds).toMatchObject([[{ decidedBy: 'forfeit', roundsWon: null }]]);
  expect(headline(record)).toBe(`fake:${seats[0]} wins by forfeit`);
});

test('a restart after every match, among draws and voids, changes nothing', () => {
  for (let size = 2; size < 14; size++) {
    const [whole, restarted] = [false, true].map((restarting) => {
      const random = seededRandom(size);
      const { knockout, history } = playOut(
        planOf(size),
        () => [0, 1, null, 'void'][Math.floor(random() * 4)],
        restarting,
      );
      return [knockout.rounds, history.map(({ fighterKeys, seed, series }) => [fighterKeys, seed, series])];
    });
    expect(restarted).toEqual(whole);
  }
});

test('a draw is played again from the other sides, and after three the higher seed goes through', () => {
  const { knockout, history } = playOut(planOf(2), () => null);
  expect(history).toHaveLength(3);
  expect([history[1].fighters.toReversed(), history[1].seed]).toEqual([history[0].fighters, history[0].seed]);
  expect(history[2].seed).not.toBe(history[0].seed);
  expect(knockout.rounds).toMatchObject([[{ seats: [0, 1], winner: 0, decidedBy: 'seed', draws: 3 }]]);
});

test('seeds follow the ratings, newcomers come last, and an exported set-up plays again', async () => {
  const { app, play } = await setUp();
  const long = { ...options, roundSeconds: 30 };
  await play({ format: 'round-robin', options: long, entries: entriesOf('bot:idle', 'bot:master'), matches: 6 });
  const result = await play({ name: 'cup', options: long, entries: entriesOf('bot:random', 'bot:idle', 'bot:master') });
  expect(result.bracket).toMatchObject({ fighters: ['bot:master', 'bot:idle', 'bot:random'], champion: 'bot:master' });
  expect(result).toMatchObject({ state: 'finished', played: result.matches });
  expect((await app.tournaments.view('cup')).bracket).toEqual(result.bracket);
  await expect(app.tournaments.resume('cup', { matches: 9 })).rejects.toThrow('until one fighter is left');

  const file = join(tempFolder(), 'cup.yaml');
  writeFileSync(file, `${experimentText(app.tournaments.planOf('cup'))}One at a time: true\n`);
  const { request } = await openExperiment(app, file);
  expect(await play(request)).toMatchObject({ format: 'knockout', state: 'waiting', played: 0 });
});

test('a fighter whose provider fails loses nothing, until the user gives a walkover', async () => {
  const { play, resume } = await setUp({ reply: ({ model }) => (model === 'gone' ? { fault: 'unknown-model' } : {}) });
  const stalled = await play({ name: 'cup', entries: entriesOf('openai:gone', 'bot:master', 'bot:idle', 'bot:zoner') });
  expect(stalled).toMatchObject({ state: 'stalled', benched: [{ name: 'openai:gone' }], bracket: { champion: null } });
  expect(stalled.bracket.rounds[0].map(({ winner }) => winner === null)).toEqual([true, false]);
  const ended = await resume('cup', { walkover: true });
  expect(ended.state).toBe('finished');
  expect(ended.bracket.rounds[0][0]).toMatchObject({ winner: 1, decidedBy: 'walkover' });
});

test("it stops within its budget by the provider's bill, and more lets it reach a champion", async () => {
  const { fake, play, resume } = await setUp({ reply: { text: TIMID_REPLY, usage: { input: 10_000 } } });
  const entries = Array.from({ length: 8 }, (_, place) => ({
    spec: 'openai:gpt-4o',
    sampling: { temperature: place / 10 },
  }));
  const short = await play({ name: 'dear', entries, budgetUsd: 0.6 });
  expect(short).toMatchObject({ state: 'out-of-budget', bracket: { champion: null } });
  expect(fake.bill.usd({ input: 2.5, output: 10 }, 'gpt-4o')).toBeLessThanOrEqual(0.6);
  expect((await resume('dear', { budgetUsd: 100 })).bracket.champion).toContain('gpt-4o');
});

test('the command shows the draw, plays one match in real time, and then the rest', async () => {
  const args = ['bot:master', 'bot:idle', 'bot:random', '--name', 'cup', '--rounds', '1', '--round-seconds', '1'];
  const refused = await ringside(['tournament', ...args, '--one-at-a-time']);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('Only a knockout')]);
  const { home, status, stdout } = await ringside(['tournament', ...args, '--format', 'knockout', '--one-at-a-time']);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/\[1\] bot:master \(bye\).*Next: bot:idle v bot:random/s),
  ]);
  const one = await ringside(['tournament', '--resume', 'cup', '--json'], { home });
  expect(one.json()).toMatchObject({ state: 'waiting', played: 1 });
  const rest = await ringside(['tournament', '--resume', 'cup', '--no-one-at-a-time'], { home });
  expect(rest.stdout).toMatch(/bot:\w+ is the champion/);
});
