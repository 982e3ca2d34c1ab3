import { expect, test } from 'vitest';
import { dojo } from '../../src/games/dojo/dojo';
import { factsFor } from '../../src/games/facts';
import { situationOf } from '../../src/main/agents/situation';
import { MatchStats } from '../../src/main/match/match-stats';
import { MoveRunner } from '../../src/main/match/move-runner';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { NEUTRAL, PAD } from '../../src/shared/pad';
import { distanceOf } from '../../src/shared/situation';
import { bot, openDojo, playOut } from '../support/dojo';

const [student] = dojo.characters;
const ATTACKS = factsFor(DEFAULT_MATCH_OPTIONS, student).moveFacts.filter(({ reach, power }) => reach && !power);

/** Side 0 walks to that distance and makes one move, while side 1 does what `answer` says. */
async function attack(move, distance, answer = (_state) => NEUTRAL) {
  const game = await openDojo();
  const stats = new MatchStats();
  let frame = 0;
  const step = (...pads) => {
    game.step(pads);
    stats.countHealth(game.state, ++frame);
  };
  while (game.state.phase === 'intro') step(NEUTRAL, NEUTRAL);
  while (distanceOf(game.state) < distance) step(PAD.left, PAD.right);
  while (distanceOf(game.state) > distance) step(PAD.right, NEUTRAL);
  for (let rest = 0; rest < 30; rest++) step(NEUTRAL, NEUTRAL);
  const runner = new MoveRunner({ side: 0, game, onMove: () => stats.countMove(0, move, student.moves) });
  runner.start(move);
  const start = frame;
  for (let played = 0; played < 200; played++) step(runner.nextPad(), answer(game.state));
  const seen = [0, 1].map((side) => situationOf(game, side, DEFAULT_MATCH_OPTIONS, stats));
  return { seen, result: seen[0].history[0].result, hitAfter: stats.timeline[1]?.frame - start };
}

test.each(ATTACKS)('what a model is told of $move is what happens', async ({ move, reach, speed, damage, beats }) => {
  expect((await attack(move, reach - 4)).result).toBe('hit');
  // These two go on travelling while they strike, and their reach is that of the first frame.
  const slack = ['Jump Kick', 'Megapunch'].includes(move) ? 32 : 8;
  if (move !== 'Fireball') expect((await attack(move, reach + slack)).result).toBe('missed');

  const distance = move === 'Jump Kick' ? 150 : 60;
  const { seen, hitAfter } = await attack(move, distance);
  expect(Math.abs(hitAfter - speed - (move === 'Throw' ? 14 : 0))).toBeLessThanOrEqual(2);
  expect(seen[0].history).toEqual([{ who: 'me', move, range: distance > 90 ? 'mid' : 'close', result: 'hit', damage }]);
  expect(seen[1]).toMatchObject({
    history: [{ who: 'opponent' }],
    opponent: { habits: [{ move, count: 1, hits: 1 }] },
  });

  for (const [block, pad] of [
    ['Block', PAD.right],
    ['Low Block', PAD.right | PAD.down],
  ]) {
    const isBeaten = beats?.split(' and ').some((beaten) => beaten === block || beaten === 'both blocks');
    const { result } = await attack(move, distance, ({ fighters }) => (fighters[0].attack ? pad : NEUTRAL));
    expect(result, block).toMatch(isBeaten ? 'hit' : /blocked|missed/);
  }
});

test('a parry is told from a block', async () => {
  const { result } = await attack('Medium Punch', 60, ({ fighters }) => (fighters[0].attack ? PAD.left : NEUTRAL));
  expect(result).toBe('parried');
});

test.each([1, 2, 3, 4])('match %i: the history accounts for all the damage', async (seed) => {
  const game = await openDojo({ seed, rounds: 1 });
  const stats = new MatchStats();
  const attacks = new Set();
  let frame = 0;
  playOut(game, [bot('random'), bot('zoner')], seed, {
    onMove: (side, move) => stats.countMove(side, move, student.moves),
    onStep() {
      stats.countHealth(game.state, ++frame);
      for (const each of stats.exchanges.latest) attacks.add(each);
    },
  });
  for (const side of [0, 1]) {
    const dealt = [...attacks].reduce((sum, each) => sum + (each.side === side ? each.damage : 0), 0);
    expect(dealt).toBe(160 - game.state.fighters[1 - side].health);
  }
});
