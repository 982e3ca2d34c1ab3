import { describe, expect, onTestFinished, test } from 'vitest';
import { STAGE, SUBPIXELS } from '../../src/games/dojo/state';
import { compilePrompt } from '../../src/shared/prompts/template';
import { renderScene } from '../../src/shared/studio';
import { quickMatch, testApp } from '../support/app';
import { startFakeProvider } from '../support/fake-provider';

const DRAFT = { label: 'draft', source: 'Be bold.\n=== turn ===\nRange {{ range }}.\n' };
const PREVIOUS = { label: 'mine v1', source: 'Be meek.' };

async function rig(settings = {}) {
  const fake = await startFakeProvider();
  const app = await testApp({ env: fake.env, settings });
  onTestFinished(app.close);
  onTestFinished(fake.close);
  async function tryIt(specs, changes = {}) {
    const cells = [];
    const request = { models: specs.map((spec) => ({ spec })), prompts: [DRAFT, PREVIOUS], scene: 0, ...changes };
    await app.studio.tryPrompts(request, (cell) => cells.push(cell));
    return cells;
  }
  return { fake, app, studio: app.studio, tryIt };
}

describe('the preview', () => {
  test('each preset is what its title says', async () => {
    const scenes = await (await rig()).studio.presets();
    const { Cornered, ...others } = Object.fromEntries(scenes.map((scene) => [scene.title, scene]));
    expect(others).toMatchObject({
      Far: { situation: { range: 'far', incomingFireball: false } },
      Close: { situation: { range: 'close' } },
      'Jump-in': { situation: { opponent: { airborne: true } } },
      'Fireball coming': { situation: { incomingFireball: true } },
      'Full meter': { situation: { me: { meter: 100 }, powerMoves: expect.arrayContaining(['Super Art']) } },
    });
    expect(others['Nearly dead'].situation.me.health).toBeLessThan(30);
    expect(Cornered.frame.state.fighters[0].x / SUBPIXELS).toBe(STAGE.wallMargin - STAGE.halfWidth);
    for (const { frame } of scenes) expect(frame.state.phase).toBe('fight');
  });

  test('of a stored decision is exactly what the model got, with the picture of that moment', async () => {
    const { app, fake, studio } = await rig();
    const entry = { spec: `${fake.spec()}:vision`, prompt: DRAFT };
    const { id, decisions } = await app.arena.start(quickMatch('bot:rushdown', entry)).done;
    const decision = decisions.at(-1);

    const scene = await studio.storedScene({ matchId: id, decision: decision.index });
    expect(renderScene(compilePrompt(DRAFT.source), scene, 'vision')).toEqual(decision.prompt);
    expect(scene.frame.state.frame).toBe(decision.frame);
    await expect(studio.storedScene({ matchId: id, decision: 999 })).rejects.toThrow('no decision');
  });

  test('prices a match in dollars, or in tokens when the price is unknown', async () => {
    const { fake, studio } = await rig();
    const spend = (spec, characters) =>
      studio.matchSpend({ spec, prompt: { label: 'x', source: 'x'.repeat(characters) } });
    expect((await spend('openai:gpt-4o', 8000)).usd).toBeGreaterThan(3 * (await spend('openai:gpt-4o', 1000)).usd);
    expect((await spend(fake.spec(), 1000)).tokens).toBeGreaterThan(250);
  });
});

describe('one situation', () => {
  test('fills the grid of models and versions', async () => {
    const { fake, tryIt } = await rig();
    fake.reply = ({ system }) => (system.includes('bold') ? '- Super Art\n- Moonwalk\n- Sweep\n' : '- Block\n');
    const cells = await tryIt([fake.spec('one'), `${fake.spec('two')}:vision`]);

    const at = (model, prompt) => cells.find((cell) => cell.model === model && cell.prompt === prompt).outcome.answer;
    expect([cells.length, fake.requests.length]).toEqual([4, 4]);
    expect(at(0, 0)).toMatchObject({
      moves: ['Sweep'],
      rejected: [{ reason: 'unavailable' }, { text: 'Moonwalk' }],
      firstMoveMs: expect.any(Number),
    });
    expect(at(1, 1).moves).toEqual(['Block']);
    for (const { model, picture } of fake.requests) expect(Boolean(picture)).toBe(model === 'two');
  });

  test('sends nothing for a faulty prompt, and one request for a wrong key', async () => {
    const { fake, tryIt } = await rig();
    await expect(tryIt([fake.spec()], { prompts: [{ label: 'x', source: '{{ rnge }}' }] })).rejects.toThrow('line 1');
    fake.reply = { fault: 'unauthorized' };
    const cells = await tryIt([fake.spec()]);
    expect(cells.filter(({ outcome }) => outcome.problem)).toHaveLength(2);
    expect(fake.requests).toHaveLength(1);
  });

  test('spends no more than one match may', async () => {
    const { fake, tryIt } = await rig({ matchBudgetUsd: 0.05 });
    fake.reply = { usage: { input: 15_000, output: 0 } };
    const cells = await tryIt([fake.spec('gpt-4o', 'openai')]);
    expect(fake.requests.length).toBeGreaterThan(0);
    expect(fake.bill.usd({ input: 2.5, output: 10 })).toBeLessThanOrEqual(0.05);
    expect(cells.at(-1).outcome.problem.message).toContain('would pass its limit');
  });

  test('stops at once, and hangs up', async () => {
    const { fake, studio, tryIt } = await rig();
    fake.reply = () => {
      studio.stop('trial');
      return { fault: 'hang' };
    };
    expect(await tryIt([fake.spec()])).toEqual([]);
    expect(await fake.requests[0].closed).toBe(false);
  });
});

describe('the drills', () => {
  const drill = async (studio, models) => {
    const news = [];
    await studio.drill({ models, prompts: [DRAFT, PREVIOUS] }, (each) => each.outcome.answered || news.push(each));
    return news;
  };

  test('pay for the version before only once, and the coach reads the misses', async () => {
    const { fake, studio } = await rig();
    fake.reply = ({ model, system }) =>
      model === 'locked' ? { fault: 'unauthorized' } : system.includes('bold') ? '- Megapunch\n' : '- Low Punch\n';
    const models = [{ spec: fake.spec() }];
    const news = await drill(studio, [...models, { spec: fake.spec('locked') }]);
    expect(news.filter(({ outcome }) => outcome.problem).map(({ model }) => model)).toEqual([1, 1]);
    expect(fake.requests).toHaveLength(2 * 119 + 2);
    expect(await studio.estimateDrills({ models, prompts: [DRAFT, PREVIOUS] })).toMatchObject({ requests: 119 });

    fake.reply = '<prompt>Be wary.</prompt>';
    const { key } = (await studio.coachable()).find(({ promptLabel }) => promptLabel === 'draft');
    expect(await studio.coach(models[0], key)).toMatchObject({ original: DRAFT });
    expect(fake.requests.at(-1).turn).toMatch(
      /17 of 17 right.*Told "Range far\.", it opened with Megapunch\. Right: .*Block/s,
    );
  });

  test('share one budget', async () => {
    const { fake, studio } = await rig({ matchBudgetUsd: 0.15 });
    fake.reply = { usage: { input: 300, output: 10 } };
    const news = await drill(studio, [{ spec: fake.spec('gpt-4o', 'openai') }]);
    expect(news.map(({ outcome }) => outcome.problem?.message).join()).toContain('would pass its limit');
    expect(fake.bill.usd({ input: 2.5, output: 10 })).toBeLessThanOrEqual(0.15);
  });
});

describe('the coach', () => {
  async function beatenPupil(settings) {
    const { app, fake, studio } = await rig(settings);
    fake.reply = '- Moonwalk\n- Low Punch\n';
    const fighter = { spec: fake.spec('fighter'), prompt: { label: 'mine v1', source: 'Be meek.\r\nWait.\r\n' } };
    await app.arena.start(quickMatch('bot:master', fighter)).done;
    const [{ key }] = await studio.coachable();
    const coach = (spec = fake.spec('coach')) => studio.coach({ spec }, key);
    return { app, fake, studio, coach };
  }

  test('reads the matches and proposes a prompt, which is not saved', async () => {
    const { app, fake, studio, coach } = await beatenPupil();
    expect(await studio.coachable()).toMatchObject([{ promptLabel: 'mine v1' }]);
    const library = app.promptStore.list();
    fake.reply = '<think><prompt>no</prompt></think>Block more.\n<prompt>\n```liquid\nBe wary.\nWait.\n```\n</prompt>';

    expect(await coach()).toMatchObject({
      notes: 'Block more.',
      revised: { label: 'mine v1 coached', source: 'Be wary.\r\nWait.\r\n' },
    });
    expect(fake.requests.at(-1).turn).toMatch(
      /Be meek.*Lost to "bot:master".*Low Punch \d+.*chose Low Punch\. It lost \d+.*"Moonwalk" is no move/s,
    );
    expect(app.promptStore.list()).toEqual(library);
  });

  test('a prompt that was cut short is not proposed', async () => {
    const { fake, coach } = await beatenPupil();
    fake.reply = { text: 'Block more.\n<prompt>\nBe wa', stop: 'length' };
    await expect(coach()).rejects.toThrow('no complete prompt');
  });

  test('is not asked if it could spend more than one match may', async () => {
    const { fake, coach } = await beatenPupil({ matchBudgetUsd: 0.01 });
    await expect(coach(fake.spec('gpt-4o', 'openai'))).rejects.toThrow('would pass its limit');
    expect(fake.requests.at(-1).model).toBe('fighter');
  });
});
