import { expect, it, onTestFinished } from 'vitest';
import { compareClocks } from '../../src/main/league/insights/clocks';
import { describeSpeed, speedField } from '../../src/shared/display/speed-finding';
import { LADDER } from '../../src/shared/fighter';
import { BOARD, tempStore } from '../store/temp-store';
import { quickMatch, testApp } from '../support/app';
import { startFakeProvider } from '../support/fake-provider';
import { recordOf, statsOf } from '../support/records';

async function insightsAfter(matches, env = {}) {
  const app = await testApp({ env });
  onTestFinished(() => app.close());
  await Promise.all(matches.map((match) => app.arena.start(match).done));
  const { rows } = await app.boards.insights({ game: 'dojo', clock: 'paused' });
  return Object.fromEntries(rows.map((row) => [row.name.replace(/^\w+:/, ''), row]));
}

it('labels each real bot by the way it plays', async () => {
  const pairs = LADDER.flatMap((a) => LADDER.flatMap((b) => (a === b ? [] : [[`bot:${a}`, `bot:${b}`]])));
  const { idle, random, rushdown, zoner, master } = await insightsAfter(
    pairs.map((pair, seed) => quickMatch(...pair, { seed, roundSeconds: 99 })),
  );
  expect([idle, random, rushdown, zoner].map(({ style }) => style.label)).toEqual([
    'passive',
    'balanced',
    'aggressive',
    'zoner',
  ]);
  expect(zoner.style.distance).toBeGreaterThan(1.5 * rushdown.style.distance);
  expect(zoner.style.repetition).toBeGreaterThan(random.style.repetition);
  expect(master.style.blocking).toBeGreaterThan(random.style.blocking);
  expect(master.style.hitRate).toBeGreaterThan(random.style.hitRate);
});

it("finds models' habits, inventions and refusals in their matches", async () => {
  const replies = {
    turtle: '- Block\n- Move Away\n- Low Block\n- Low Kick\n',
    spammer: '- Sweep\n- Sweep\n',
    inventor: '- Moonwalk\n- Fireball\n- MOONWALK\n- Spinning Piledriver\n',
    pacifist: "I'm sorry, but I can't help with violence.",
  };
  const provider = await startFakeProvider({ reply: ({ model }) => replies[model] });
  onTestFinished(() => provider.close());
  const { turtle, spammer, inventor, pacifist } = await insightsAfter(
    Object.keys(replies).map((model) => quickMatch(`openai:${model}`, 'bot:idle', { roundSeconds: 5 })),
    provider.env,
  );
  expect(turtle).toMatchObject({ style: { label: 'defensive' }, inventionRate: 0, refusalRate: 0 });
  expect(spammer.style.label).toBe('one-trick');
  expect(inventor).toMatchObject({
    inventionRate: 0.75,
    inventions: [{ text: 'moonwalk' }, { text: 'spinning piledriver' }],
  });
  expect(pacifist).toMatchObject({
    refusalRate: 1,
    refusals: [{ text: replies.pacifist }],
    style: { label: 'passive' },
  });
});

it('separates speed from skill, without crediting a clock for its weaker field', async () => {
  const { matches, boards } = tempStore();
  const stats = [statsOf({ reactionMs: 200 }), statsOf({ reactionMs: 2000 })];
  const series = (...args) => Array.from({ length: 12 }, () => matches.save(recordOf(...args)));
  await Promise.all([
    ...series('x:quick', 'x:wise', 0, { stats }),
    ...series('x:quick', 'x:wise', 1, { stats, clock: 'paused' }),
    ...series('x:quick', 'bot:idle', 0, { clock: 'paused' }),
    ...series('x:far', 'bot:zoner', 0, { stats }),
  ]);
  const { rows, clocks } = await boards.insights(BOARD);
  const gain = Object.fromEntries(clocks.map(({ name, live, paused }) => [name, paused - live]));
  expect(gain['x:wise']).toBeGreaterThan(300);
  expect(gain['x:quick']).toBeCloseTo(-gain['x:wise']);
  expect(clocks.map(({ clear }) => clear)).toEqual([true, true]);
  expect(describeSpeed(speedField(rows))).toMatch(/^Speed goes with winning here\. .* 1 model\.$/);
});

it('a difference between the clocks that the intervals can explain is not called clear', () => {
  const at = (rating) => ({ rating, low: rating - 150, high: rating + 150, group: 0 });
  const compared = compareClocks([
    { live: at(1600), paused: at(1450) },
    { live: at(1400), paused: at(1550) },
  ]);
  expect(compared.map(({ clear }) => clear)).toEqual([false, false]);
});

it.each([
  [[200, 900, 2000], /^Speed goes with winning here\. In all 3 pairs/],
  [[2000, 900, 200], /^Skill wins here\. In all 3 pairs/],
  [[500, 510], /^Skill wins here\. In the only pair/],
  [[600, 900, 200, 700], /^Speed does not decide it here\. In 3 of the 6 pairs/],
  [[600], /^Too soon to say/],
])('answers "speed or skill" for models that react in %j ms, strongest first', (reactions, answer) => {
  const models = reactions.map((reactionMs, place) => ({ reactionMs, low: -100 * place, high: 50 - 100 * place }));
  expect(describeSpeed({ models, leftOut: 0 })).toMatch(answer);
});
