import { expect, test } from 'vitest';
import { testTurn } from '../../src/main/agents/test-turn';
import { ringside } from '../support/cli';
import { quickMatch } from '../support/quick-match';
import { useRig } from './rig';

const rig = useRig();
const OLLAMA = 'ollama:model';
const series = { name: 'cup', slot: 0 };

async function besides(options, env = {}) {
  const app = await rig.app({ env: { ...rig.fake.env, ...env } });
  app.arena.start(quickMatch(OLLAMA, 'bot:idle', options)).setPaused(true);
  const fight = (spec, changes) => () => app.arena.start(quickMatch(spec, 'bot:idle', changes)).stop();
  return { fight, ask: () => testTurn(app, { spec: OLLAMA }) };
}

test("nothing else may use a server's only slot during a rated live match", async () => {
  const { fight, ask } = await besides({ clock: 'live', series });
  expect(fight(OLLAMA)).toThrow('A match is using Ollama');
  await expect(ask()).rejects.toThrow('A match is using Ollama');
  expect(fight('groq:model')).not.toThrow();
});

test('a rated live fight does not start behind a match on the paused clock', async () => {
  const { fight } = await besides({ clock: 'paused', series });
  expect(fight(OLLAMA, { clock: 'live' })).toThrow('A match is using Ollama');
  expect(fight(OLLAMA, { clock: 'paused' })).not.toThrow();
});

test.each([
  ['there is a second slot', { clock: 'live', series }, { OLLAMA_NUM_PARALLEL: '2' }],
  ['the match is sparring', { clock: 'live', rounds: 'endless' }, {}],
])('the server is shared when %s', async (_name, options, env) => {
  const { fight, ask } = await besides(options, env);
  expect((await ask()).moves).toContain('Fireball');
  expect(fight(OLLAMA, { clock: 'live' })).not.toThrow();
});

test.each([
  ['live', 'live', true],
  ['paused', 'live', true],
  ['live', 'paused', true],
  ['paused', 'paused', false],
])(
  'with a %s match on a local server, a %s fight in another process is refused: %s',
  async (first, second, refused) => {
    const app = await rig.app();
    const match = app.arena.start(quickMatch(rig.fake.spec('model'), 'bot:idle', { clock: first }));
    match.setPaused(true);
    const sameServer = rig.fake.spec('other').replace('127.0.0.1', 'localhost');
    const fight = (clock) =>
      ringside(['fight', sameServer, 'bot:idle', '--clock', clock, '--rounds', '1', '--round-seconds', '1']);
    const beside = await fight(second);
    expect(beside.stderr.includes('Another Ringside process is using')).toBe(refused);
    expect(beside.status).toBe(refused ? 1 : 0);
    if (first !== second || !refused) return;
    match.stop();
    await match.done;
    expect((await fight('paused')).status).toBe(0);
  },
);
