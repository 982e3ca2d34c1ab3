import { expect, test } from 'vitest';
import { PROMPT, useRig } from './rig';

const rig = useRig();
const ask = (model) => model.stream({ ...PROMPT, signal: new AbortController().signal }, () => {});

test('two models answer side by side, and neither evicts the other', async () => {
  const { open } = rig.start();
  rig.fake.reply = { profile: { firstTokenMs: 20, tokensPerSecond: 1000 } };
  const models = await Promise.all(['a', 'b', 'a'].map((id) => open(`lmstudio:${id}`)));
  for (let turn = 0; turn < 2; turn++) await Promise.all(models.map(ask));
  expect(rig.fake.lmStudio.evictions).toBe(0);
  expect(rig.fake.lmStudio.loaded.toSorted()).toEqual(['a', 'b']);
});

test("an idle model makes room for the next, and only the user's own outlast the app", async () => {
  const { open, models } = rig.start();
  const { lmStudio } = rig.fake;
  lmStudio.loaded = ['own'];
  for (const id of ['own', 'a']) (await open(`lmstudio:${id}`)).close();
  const fighting = await open('lmstudio:b');
  const other = await open('lmstudio:c');
  expect(lmStudio.loaded).toEqual(['own', 'b', 'c']);
  for (const model of [fighting, other]) model.close();
  await models.close();
  expect(lmStudio.loaded).toEqual(['own']);
});

test.each([
  [{ room: 1 }, /fit in memory together/],
  [{ loadsByName: false }, /Update LM Studio/],
])('with %o, a second model is refused before the match', async (server, remedy) => {
  Object.assign(rig.fake.lmStudio, server);
  const { open, faultOf } = rig.start();
  const first = await open('lmstudio:a');
  expect(await faultOf('lmstudio:b')).toMatchObject({ fault: 'permanent', remedy: expect.stringMatching(remedy) });
  first.close();
  expect(await ask(await open('lmstudio:b'))).toMatchObject({ stop: 'end' });
});
