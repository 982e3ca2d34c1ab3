import { expect, test } from 'vitest';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { spendingRig } from './spending-rig';

const entries = ['cloud:a', 'cloud:b', 'cloud:c'].map((spec) => ({ spec }));
const options = { ...DEFAULT_MATCH_OPTIONS, clock: 'paused', rounds: 1, roundSeconds: 8 } as const;
const request = { entries, options, seed: 1, format: 'round-robin' } as const;

test.each([0.1, 20, 200])('at %d times the usual tokens, the money goes to finished matches', async (scale) => {
  const sample = await spendingRig({ scale }).play({ ...request, matches: 2, budgetUsd: 1000 });
  const budgetUsd = (sample.billed / 2) * 11;
  const { view, billed, usefulShare } = await spendingRig({ scale }).play({
    ...request,
    matches: 200,
    concurrency: 96,
    budgetUsd,
  });
  expect(view.state).toBe('out-of-budget');
  expect(billed).toBeLessThanOrEqual(budgetUsd);
  expect(billed).toBeGreaterThan(0.7 * budgetUsd);
  expect(view.costUsd).toBeGreaterThanOrEqual(billed * 0.999);
  expect(view.estimated || view.costUsd < billed * 1.02).toBe(true);
  expect(usefulShare).toBeGreaterThanOrEqual(0.85);
});

test('timid fighters get results for their money, and again when it is raised', async () => {
  const rig = spendingRig({ scale: 3, timid: true });
  const first = await rig.play({ ...request, name: 'timid', matches: 96, budgetUsd: 1.2 });
  const second = await rig.follow(rig.tournaments.resume('timid', { budgetUsd: 2.4 }));
  expect(Math.min(first.usefulShare, second.usefulShare)).toBeGreaterThanOrEqual(0.85);
  expect(second.view.played).toBeGreaterThan(first.view.played);
  expect(rig.server.usd).toBeLessThanOrEqual(2.4);
});

test('a tournament or a fight that cannot finish one match sends nothing', async () => {
  const { tournaments, arena, server, time } = spendingRig({ scale: 1 });
  const long = { ...DEFAULT_MATCH_OPTIONS, seed: 1 };
  await expect(tournaments.start({ entries, options: long, budgetUsd: 0.02 })).rejects.toThrow('none was started');
  expect(await tournaments.list()).toEqual([]);
  const fight = arena.start({ ...long, entries: entries.slice(0, 2), limits: { matchBudgetUsd: 0.02 } });
  expect(await time.run(fight.done)).toMatchObject({
    voidCause: 'budget',
    reason: expect.stringContaining('--budget'),
  });
  expect(server.requests).toBe(0);
});

test('a reasoning level raises the estimate of cost and time', async () => {
  const { tournaments } = spendingRig({ scale: 1 });
  const thinking = entries.map((entry) => ({ ...entry, sampling: { reasoning: 'medium' } }));
  const [plain, thought] = [
    await tournaments.estimate(request),
    await tournaments.estimate({ ...request, entries: thinking }),
  ];
  expect(thought.spend.usd / plain.spend.usd).toBeGreaterThan(10);
  expect(thought.seconds / plain.seconds).toBeGreaterThan(10);
});

test.each([
  ['paused', { scale: 12, replyMs: 9000, timid: true }],
  ['live', { scale: 0.2, replyMs: 200 }],
])('five stored matches a fighter put %s estimates within a factor of 1.5', async (clock, habit) => {
  const rig = spendingRig(habit);
  const run = { ...request, options: { ...options, clock }, matches: 8, budgetUsd: 1000 };
  await rig.play(run);
  const { spend, seconds } = await rig.tournaments.estimate({ ...run, matches: 6 });
  const played = await rig.play({ ...run, matches: 6, seed: 2 });
  expect(Math.abs(Math.log(spend.usd / played.billed))).toBeLessThan(Math.log(1.5));
  expect(Math.abs(Math.log(seconds / played.seconds))).toBeLessThan(Math.log(1.5));
});

test('the time left does not fall while no game advances', async () => {
  const { tournaments, time, server } = spendingRig({ scale: 1 });
  const tournament = await tournaments.start({ ...request, options: { ...options, roundSeconds: 30 }, matches: 2 });
  const leftAfter = async (ms) => {
    await time.run(new Promise((resolve) => time.after(ms, resolve)));
    return tournament.view().secondsLeft;
  };
  await leftAfter(8000);
  server.silent = true;
  const stalled = await leftAfter(2000);
  expect(await leftAfter(5000)).toBeGreaterThanOrEqual(stalled);
  tournament.stop();
  await time.run(tournament.done);
});
