import { expect, onTestFinished, test } from 'vitest';
import { quickMatch, testApp } from '../support/app';
import { ringside } from '../support/cli';
import { startFakeProvider } from '../support/fake-provider';
import { startStandIn } from '../support/stand-in';
import { standIn } from './rig';

test('two models fight from the command line through an engine that already runs', async () => {
  const [engine, fake] = await Promise.all([startStandIn(), startFakeProvider()]);
  onTestFinished(engine.stop);
  onTestFinished(fake.close);
  fake.reply = ({ model }) => (model === 'zoner' ? '- Fireball\n' : '- Low Punch\n');
  const options = ['--game', 'sf3', '--clock', 'paused', '--rounds', '1', '--round-seconds', '4', '--json'];

  const fight = await ringside(['fight', fake.spec('poker'), `${fake.spec('zoner', 'openai')}:vision`, ...options], {
    env: { ...engine.env, ...fake.env },
  });

  expect(fight.json(), fight.stderr).toMatchObject({ game: 'sf3', outcome: 'win', winner: 1, rated: true });
  expect(fake.requests.at(-1)!.system + fake.requests.at(-1)!.turn).not.toMatch(/Megafireball|Super Uppercut/);
  const seeing = fake.requests.findLast(({ model }) => model === 'zoner')!;
  expect(seeing.picture).toBeTruthy();
  expect(seeing.system + seeing.turn).toContain('the fighter in the green gi');
});

test('a tournament spreads over the engines', async () => {
  const used = new Set();
  const engines = await Promise.all(
    [0, 1].map((index) => standIn({ intercept: (method) => method === 'Step' && used.add(index) })),
  );
  const env = { DIAMBRA_ENVS: engines.map(({ address }) => address).join(' ') };
  const options = ['--game', 'sf3', '--matches', '4', '--rounds', '1', '--round-seconds', '2', '--json'];

  const tournament = await ringside(['tournament', 'bot:zoner', 'bot:rushdown', ...options], { env });

  expect(tournament.json(), tournament.stderr).toMatchObject({ played: 4, voided: 0 });
  expect(used.size).toBe(2);
});

test.each([
  ['between rounds makes no frame late', ({ info }) => info?.gameStates[0], false],
  ['within a round does', ({ observation }) => observation?.ramStatesCategories[1].ramStates[101] === 1, true],
])('a slow step %s', async (_when, isSlow, late) => {
  let now = 0;
  const clock = {
    now: () => now,
    after(delayMs, callback) {
      now += Math.max(0, delayMs);
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    },
  };
  const { address, emulator } = await standIn({
    intercept(_method, _request, reply) {
      if (isSlow(reply)) now += 5000;
      if (emulator.world) emulator.world.timerFrames = Math.min(20, emulator.world.timerFrames);
    },
  });
  const app = await testApp({ time: clock, env: { DIAMBRA_ENVS: address } });
  onTestFinished(app.close);

  const options = { game: 'sf3', rounds: 3, roundSeconds: 99, watched: true };
  const match = await app.arena.start(quickMatch('bot:idle', 'bot:idle', options)).done;

  expect([match.outcome, match.lateFrames > 0]).toEqual(['draw', late]);
});
