import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ringside, startRingside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { FAKE_KEY, type FakeProvider, startFakeProvider } from '../support/fake-provider';

const QUICK = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '8'];
let fake: FakeProvider;

beforeEach(async () => {
  fake = await startFakeProvider();
});
afterEach(() => fake.close());

test('with no arguments two bots fight, and a seed gives the same match again', async () => {
  const [first, second] = await Promise.all([1, 2].map(() => ringside(['fight', '--seed', '5', '--json'])));
  expect(first.status).toBe(0);
  expect(first.json()).toMatchObject({ fighters: ['bot:rushdown', 'bot:zoner'], outcome: 'win', rated: true });
  expect(second.json().timeline).toEqual(first.json().timeline);
});

test('a Bedrock model fights a custom server, and the result is on the leaderboard', async () => {
  fake.reply = ({ provider }) => (provider === 'bedrock' ? '- Fireball\n- Moonwalk\n' : 'Sorry, I cannot fight.');
  const fighters = [fake.spec('us.amazon.nova-micro-v1:0', 'bedrock'), fake.spec()];
  const fight = await ringside(['fight', ...fighters, ...QUICK, '--json'], { env: fake.env });
  const { decisions, ...match } = fight.json();
  expect(match).toMatchObject({ fighters, outcome: 'win', winner: 0, rated: true, reason: null });
  expect(decisions.find(({ side }) => side === 0)).toMatchObject({
    reply: '- Fireball\n- Moonwalk\n',
    moves: ['Fireball'],
    rejected: [{ text: 'Moonwalk' }],
    refusal: false,
    firstInputMs: expect.any(Number),
  });
  expect(decisions.find(({ side }) => side === 1)).toMatchObject({ moves: [], refusal: true, firstInputMs: null });

  const board = await ringside(['leaderboard', '--clock', 'paused', '--json'], { home: fight.home });
  expect(board.json().rows.map(({ name, elo }) => [name, elo])).toEqual([
    [fighters[0], 1516],
    [fighters[1], 1484],
  ]);
});

test('a void match is still one JSON value, with status 1 and no key', async () => {
  fake.reply = { fault: 'unauthorized' };
  const result = await ringside(['fight', 'openai:gpt', 'bot:idle', '--json'], { env: fake.env });
  expect(result.status).toBe(1);
  expect(result.json()).toMatchObject({ outcome: 'void', winner: null, rated: false, decisions: [] });
  expect(result.json().reason).toContain('OPENAI_API_KEY');
  expect(result.stdout + result.stderr).not.toContain(FAKE_KEY);
});

test('--token-cap ends a fight that would pass it', async () => {
  fake.reply = { usage: { input: 600 } };
  const { status, json } = await ringside([
    'fight',
    fake.spec(),
    'bot:idle',
    ...QUICK,
    '--token-cap',
    '1000',
    '--json',
  ]);
  expect(status).toBe(1);
  expect(json()).toMatchObject({ voidCause: 'budget', reason: expect.stringContaining('allows 1K tokens') });
});

test.each([
  [['fight', 'bot:idle'], /two fighters/],
  [['fight', 'gpt', 'bot:idle'], /provider:model/],
  [['fight', 'nowhere:gpt', 'bot:idle'], /nowhere/],
  [['fight', 'human:me', 'bot:idle'], /Open the app/],
  [['fight', '--rounds', '2'], /1, 3/],
  [['fight', '--seed', '1e3'], /whole number/],
  [['fight', '--prompt', 'missing.txt'], /missing\.txt/],
  [['figth'], /fight/],
])('%j is bad usage', async (args, message) => {
  const { status, stdout, stderr } = await ringside(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
});

test('--prompt is sent, and .env gives the key however an editor saved it', async () => {
  const home = tempFolder();
  writeFileSync(join(home, '.env'), '\ufeffCUSTOM_API_KEY="from-dot-env"\r\n# a note\r\n');
  writeFileSync(join(home, 'mine.txt'), 'Only sweep.\n=== turn ===\nYou have {{ me.health }}.');
  await ringside(['fight', fake.spec(), 'bot:idle', '--prompt', 'mine.txt', ...QUICK], { home });
  expect(fake.requests[0]).toMatchObject({
    system: 'Only sweep.\n',
    turn: 'You have 160.',
    headers: { authorization: 'Bearer from-dot-env' },
  });
});

test.each([[[]], [['--json']]])("a model's words cannot steer the terminal %j", async (flags) => {
  fake.reply = '- \u001b]0;owned\u0007\u001b[2J\u009b31mStrike\u202e\n- Block\n';
  const { stdout, stderr } = await ringside(['fight', fake.spec(), 'bot:idle', ...QUICK, ...flags]);
  expect(stderr).toContain('Strike');
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});

test.skipIf(process.platform === 'win32')('Ctrl-C stops the match, and stores it unrated', async () => {
  fake.reply = ({ index }) => (index > 2 ? { fault: 'hang' } : '- Block\n');
  const { child, done } = await startRingside(['fight', fake.spec(), 'bot:idle', ...QUICK, '--json']);
  await vi.waitUntil(() => fake.requests.length > 3, 30_000);
  child.kill('SIGINT');
  const { status, json, home } = await done;
  expect(status).toBe(1);
  expect(json()).toMatchObject({ outcome: 'void', voidCause: 'stopped' });
  expect((await ringside(['matches', '--json'], { home })).json()).toMatchObject([{ id: json().id, rated: false }]);
});

test('a plain server that ends its stream with [DONE] alone can fight', async () => {
  const server = createServer((request, response) => {
    request.resume();
    response.setHeader('content-type', 'text/event-stream');
    response.write(`data: ${JSON.stringify({ choices: [{ delta: { content: '- Fireball' } }] })}\n\n`);
    response.end('data: [DONE]\n\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const spec = `custom:plain@http://127.0.0.1:${server.address().port}/v1`;
  const { json } = await ringside(['fight', spec, 'bot:idle', ...QUICK, '--json']).finally(() => server.close());
  expect(json()).toMatchObject({ winner: 0, rated: true });
});

test('--json may come before the command, and a missing command is an error in JSON too', async () => {
  expect((await ringside(['--json', 'matches'])).json()).toEqual([]);
  const { status, json } = await ringside(['export', '--json']);
  expect([status, json().error.message]).toEqual([2, 'Name one of the commands.']);
});
