import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createDojo } from '../../src/games/dojo/dojo-game';
import { oneMove } from '../../src/games/dojo/drills/staging';
import { offeredIn } from '../../src/main/agents/situation';
import { readFight } from '../../src/main/agents/yardsticks/reader';
import { scoreDrills } from '../../src/main/league/drills/scoring';
import { changeBetween, SKILLS } from '../../src/shared/drills';
import { moveNames } from '../../src/shared/moves';
import { seededRandom } from '../../src/shared/random';
import { quickMatch, tempFolder, testApp } from '../support/app';
import { ringside } from '../support/cli';
import { startFakeProvider } from '../support/fake-provider';
import { replyFromText } from '../support/prompt-reader';
import { TEXTBOOK_ORDERS } from '../support/textbook';

const dojo = createDojo();

async function rig(options = {}) {
  const fake = await startFakeProvider(options);
  const app = await testApp({ env: fake.env });
  onTestFinished(app.close);
  onTestFinished(fake.close);
  const run = (spec, request = {}, signal = new AbortController().signal) =>
    app.drills.run({ entry: { spec }, perSkill: 4, ...request }, { signal });
  return { fake, app, run };
}

describe('the situations', () => {
  test.each([101, 2_000_000_011])('on seed %i, no fixed list beats 0, and the reader passes 85', async (seed) => {
    const drills = (await dojo.drills(seed, 17)).map(({ drill }) => drill);
    const scoreOf = (choose) =>
      scoreDrills(
        drills,
        drills.map((drill) => ({ skill: drill.skill, right: drill.rightMoves.includes(choose(drill.situation)) })),
      );
    const rightFor = (list) =>
      drills.filter(({ situation, rightMoves }) =>
        rightMoves.includes(list.find((move) => offeredIn(situation).includes(move))),
      ).length;
    const random = seededRandom(seed);
    const { score, bestFixed } = scoreOf((situation) => readFight(situation, random)[0]);
    expect(score).toBeGreaterThanOrEqual(85);

    const moves = moveNames(drills[0].moveSet);
    const lists = moves.flatMap((last) => moves.slice(-3).flatMap((a) => moves.slice(-3).map((b) => [a, b, last])));
    expect(Math.max(...[...lists, ...moves.map((move) => [move])].map(rightFor))).toBe(bestFixed.right);
    expect(scoreOf((situation) => bestFixed.moves.find((move) => offeredIn(situation).includes(move))).score).toBe(0);
  });

  test('follow from the seed, and are marked as they play', async () => {
    const [first, again, other] = await Promise.all([5, 5, 6].map((seed) => dojo.drills(seed, 1)));
    const shown = (made) => made.map(({ drill }) => drill);
    expect(shown(first)).toEqual(shown(again));
    expect(shown(first)).not.toEqual(shown(other));
    for (const { drill, play } of first) {
      const right = offeredIn(drill.situation).filter((move) => play((seat) => oneMove(seat, move)).right);
      expect(right).toEqual(drill.rightMoves);
    }
  });
});

describe('a model', () => {
  test("that has only the default prompt's text finds the answers, within the server's slots", async () => {
    let [open, most] = [0, 0];
    const { fake, run } = await rig({
      async reply({ system, turn }) {
        most = Math.max(most, ++open);
        await new Promise((resolve) => setTimeout(resolve, 20));
        open--;
        return replyFromText(system, turn);
      },
    });
    const { score, low, high } = await run(fake.spec('reads', 'llamacpp'), { perSkill: 17, seed: 77 });
    expect([score > 90, low < score, high >= score]).toEqual([true, true, true]);
    expect([fake.requests.length, most]).toEqual([119, 4]);
  });

  test('is scored on what its orders would do, and sees the picture', async () => {
    const { fake, run } = await rig({ reply: TEXTBOOK_ORDERS });
    const good = await run(`${fake.spec()}:vision:orders`);
    expect(good.skills.slice(0, 2)).toMatchObject([{ right: 4 }, { right: 4 }]);
    expect(new Set(fake.requests.map(({ picture }) => picture)).size).toBe(28);
    fake.reply = '- When they are down: Megapunch\n';
    const idle = await run(`${fake.spec()}:orders`);
    expect(idle.right).toBe(0);
    expect(changeBetween(idle, good)).toMatchObject({ lost: 0, beyondChance: true });
  });

  test('loses no drill to a passing fault, and stores nothing when stopped', async () => {
    const { fake, app, run } = await rig({
      reply: ({ index }) => (index % 9 === 2 ? { fault: 'server-error' } : '- Megapunch\n'),
    });
    const stop = new AbortController();
    expect((await run(fake.spec())).answers.filter(({ move }) => move === 'Megapunch')).toHaveLength(28);
    const first = fake.requests.length;
    fake.reply = ({ index }) => {
      if (index === first) return '- Sweep\n';
      stop.abort(new Error('Stopped.'));
      return { fault: 'hang' };
    };
    await expect(run(fake.spec('other'), {}, stop.signal)).rejects.toThrow('Stopped');
    expect(await app.drills.summaries()).toHaveLength(1);
  });

  test('is sent nothing over its budget, and stays within one that its estimate fitted', async () => {
    const { fake, run } = await rig({ reply: { usage: { input: 900, output: 100 } } });
    await expect(run(fake.spec('gpt-4o', 'openai'), { budgetUsd: 0.01 })).rejects.toThrow('none was sent');
    expect(fake.requests).toEqual([]);
    await expect(run(fake.spec('gpt-4o', 'openai'), { budgetUsd: 0.07 })).rejects.toThrow('would pass its limit');
    expect(fake.bill.usd({ input: 2.5, output: 10 })).toBeLessThanOrEqual(0.07);
  });
});

test('a change is beyond chance from six drills to none', () => {
  const result = (right) => ({ answers: Array.from({ length: 9 }, (_, index) => ({ right: index < right })) });
  expect([5, 6].map((right) => changeBetween(result(0), result(right)).beyondChance)).toEqual([false, true]);
});

test('the command scores a program and a bot, and the exported page shows their skills', async () => {
  const home = tempFolder();
  writeFileSync(
    join(home, 'upper.cjs'),
    "require('readline').createInterface({ input: process.stdin }).on('line', (line) => console.log(JSON.stringify({ id: JSON.parse(line).id, moves: ['Megapunch'] })));",
  );
  const drill = (fighter) => ringside(['drills', fighter, '--per-skill', '2', '--json'], { home });
  const program = (await drill('program:node upper.cjs')).json();
  expect(program).toMatchObject({ costUsd: 0, asked: 14, skills: SKILLS.map((name) => ({ name })) });
  expect([program.skills[0].score, program.score <= 0]).toEqual([100, true]);
  expect((await drill('bot:master')).json().score).toBeGreaterThan(program.score);

  const app = await testApp({ home });
  onTestFinished(app.close);
  await app.arena.start(quickMatch('bot:master', 'bot:idle', { roundSeconds: 99 })).done;
  const [{ id }] = await app.boards.list();
  expect((await app.boards.leaderboardHtml(id)).split('Skills')[1]).toMatch(/Anti-air.*bot:master/s);
});
