import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open, perform } from '../sf3/rig';
import { tempFolder } from '../support/environment';
import { mamesOf, quietly, testMame } from './rig';
import { buildSet, type Quirk } from './stand-in/set';

test('passes once for a ROM and a MAME, with progress, and is then remembered', async () => {
  const [rom, home] = [buildSet(), tempFolder()];
  const doings: string[] = [];
  const request = { ...quietly, onProgress: ({ doing, step, steps }) => doings.push(`${step}/${steps} ${doing}`) };
  const { mame } = await testMame(rom, { home });
  expect((await mame.checks()).at(-1)).toMatchObject({ ok: true, detail: expect.stringContaining('will run') });
  expect(await mame.selfCheck(request)).toMatchObject({ set: 'sfiii3n', unknown: [], failure: null });
  expect([doings[0], doings.at(-1)]).toEqual(['1/10 Reaching a fight', '10/10 Starting a rematch']);
  expect(mamesOf(home)).toEqual([]);

  const later = (await testMame(rom, { home })).mame;
  expect(await later.selfCheck(request)).toMatchObject({ failure: null });
  expect(doings).toHaveLength(10);
  expect((await later.checks()).at(-1)).toMatchObject({ ok: true, detail: 'The game responded as expected.' });

  const other = (await testMame(buildSet(['harmless']), { home })).mame;
  expect((await other.checks()).at(-1)!.detail).toContain('will run');
});

test('passes on the older revision, which here also needs the test menu', async () => {
  const { mame } = await testMame(buildSet(['needsTestMenu'], 'sfiii3nr1'));
  expect(await mame.selfCheck(quietly)).toMatchObject({ set: 'sfiii3nr1', unknown: [], failure: null });
});

test.each<[Quirk, string]>([
  ['shiftedHealth', 'health was not full'],
  ['frozenTimer', 'the timer stands still'],
  ['endlessMenu', 'the choice of characters never ended'],
  ['ignoresChoice', 'another character'],
  ['harmless', 'a punch does not cost its victim health'],
])('%s stops any match, with a report', async (quirk, what) => {
  const { mame, home } = await testMame(buildSet([quirk]));
  const error = await open(mame).catch((thrown) => thrown);
  expect(error.message).toContain(what);
  const report = readFileSync(error.remedy.match(/report to copy is (.*)\.$/)[1], 'utf8');
  expect(JSON.parse(report)).toMatchObject({ failure: { message: error.message, memory: { players: [{}, {}] } } });
  expect(report).not.toContain(home);
  expect(mamesOf(home)).toEqual([]);

  const progress: string[] = [];
  await expect(open(mame, { onProgress: (detail) => progress.push(detail) })).rejects.toThrow(what);
  expect(progress).toEqual([]);
  expect((await mame.checks()).at(-1)).toMatchObject({ id: 'self-check', ok: false, detail: error.message });
});

test('optional fields that do not respond become unknown, and the match goes on', async () => {
  const { mame } = await testMame(buildSet(['shiftedExtras']));
  const game = await open(mame);
  expect((await mame.checks()).at(-1)).toMatchObject({
    ok: true,
    detail: expect.stringMatching(/: state, projectiles\.$/),
  });
  let frames = 0;
  await perform(game, 0, 'Fireball', () => frames++);
  expect(frames).toBe(game.moveFrames('Fireball', 0));
  expect(game.state).toMatchObject({
    fireballs: null,
    fighters: [{ activity: null, airborne: false }, { health: 148 }],
  });
  await game.close();
});
