import { expect, onTestFinished, test } from 'vitest';
import { ringside } from '../support/cli';
import { startFakeProvider } from '../support/fake-provider';
import { startStandIn } from '../support/stand-in';

test('two models fight from the command line through an engine that already runs', async () => {
  const [engine, fake] = await Promise.all([startStandIn(), startFakeProvider()]);
  onTestFinished(engine.stop);
  onTestFinished(fake.close);
  fake.reply = ({ model }) => (model === 'zoner' ? '- Fireball\n' : '- Low Punch\n');
  const options = ['--game', 'sf3', '--clock', 'paused', '--rounds', '1', '--round-seconds', '4', '--json'];

  const fight = await ringside(['fight', fake.spec('poker'), fake.spec('zoner'), ...options], { env: engine.env });

  expect(fight.json(), fight.stderr).toMatchObject({ game: 'sf3', outcome: 'win', winner: 1, rated: true });
  expect(fake.requests.at(-1)!.system + fake.requests.at(-1)!.turn).not.toMatch(/Megafireball|Super Uppercut/);
});
