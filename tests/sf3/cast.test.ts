import { expect, onTestFinished, test } from 'vitest';
import { CHARACTERS } from '../../src/games/sf3/characters/characters';
import { planDuel } from '../../src/main/league/duel/duel';
import { castOf } from '../../src/main/match/cast';
import { identify } from '../../src/main/match/identity';
import { castIn } from '../../src/shared/cast';
import { CLASSIC_PROMPT, DEFAULT_PROMPT } from '../../src/shared/prompts/shipped';
import { quickMatch, testApp } from '../support/app';

const BOT = { spec: 'bot:master' };

async function appOn(sf3Engine) {
  const app = await testApp({ settings: { sf3Engine } });
  onTestFinished(app.close);
  return app;
}

test('each character and Super Art is another fighter, and the default is the same as none', () => {
  const all = CHARACTERS.flatMap(({ id }) =>
    [1, 2, 3].map((superArt) => identify({ ...BOT, character: id, superArt })),
  );
  expect(new Set(all.map(({ key }) => key)).size).toBe(57);
  expect(new Set(all.map(({ name }) => name)).size).toBe(57);
  expect(all.map(({ entry }) => identify(entry))).toEqual(all);
  expect(all[2]).toMatchObject({ key: identify(BOT).key, name: 'bot:master' });
  expect(identify({ ...BOT, superArt: 1 })).toMatchObject({
    key: all[0].key,
    name: expect.stringContaining('as Ken with'),
  });
});

test('a person keeps one record', () => {
  expect(identify({ spec: 'human:Ada', character: 'q', superArt: 1 })).toMatchObject({ key: 'human:Ada', name: 'Ada' });
});

test('choices that a game does not offer are left behind', () => {
  expect(castIn({ game: 'dojo', superArt: 1 }, { ...BOT, character: 'ryu', superArt: 2 })).toEqual(BOT);
  expect(castIn({ game: 'sf3', superArt: 1 }, BOT)).toEqual({ ...BOT, superArt: 1 });
  expect(castIn({ game: 'sf3', superArt: 1 }, { spec: 'cpu:arcade' })).toEqual({ spec: 'cpu:arcade' });
});

test('each side has its own Super Art', () => {
  expect(castOf(quickMatch({ ...BOT, superArt: 1 }, BOT, { game: 'sf3' })).superArts).toEqual([1, 3]);
});

test('a cast that the engine in use cannot play is refused before anything starts', async () => {
  const app = await appOn('diambra');
  const { entries, ...options } = quickMatch({ ...BOT, character: 'ryu' }, 'bot:idle', { game: 'sf3' });
  expect(() => app.arena.start({ ...options, entries })).toThrow('DIAMBRA plays only Ken');
  await expect(app.tournaments.estimate({ entries, options })).rejects.toThrow('DIAMBRA plays only Ken');
  const arcade = quickMatch('cpu:arcade', 'bot:idle', { game: 'sf3' });
  expect(() => app.arena.start(arcade)).toThrow('has no arcade opponent');
  await app.tournaments.estimate({ entries, options: { ...options, engine: 'mame' } });
});

test("a duel keeps its model's character, and the engine that it was planned on", async () => {
  const { plan } = await planDuel(await appOn('mame'), {
    model: { spec: 'openai:gpt-4o-mini', character: 'oro', superArt: 2 },
    prompts: [DEFAULT_PROMPT, CLASSIC_PROMPT],
    options: quickMatch(BOT, BOT, { game: 'sf3' }),
  });
  expect(plan.options.engine).toBe('mame');
  expect(plan.field.map(({ entry }) => [entry.character, entry.superArt])).toEqual([
    ['oro', 2],
    ['oro', 2],
  ]);
});

test("no card shows a command's notation", () => {
  const motions = CHARACTERS.flatMap(({ moves, superArtMotions }) => [
    ...moves.map(({ card }) => card?.motion),
    ...superArtMotions,
  ]);
  expect(motions.filter((motion) => /[A-Z\d[]/.test(motion ?? ''))).toEqual([]);
});
