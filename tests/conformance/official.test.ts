// Our contract, client and stand-in against DIAMBRA's own Python packages, which are installed for this run only.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import protobuf from 'protobufjs';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { SIDES } from '../../src/shared/game';
import { open, standIn, testSf3 } from '../sf3/rig';
import { ringside } from '../support/cli';
import { startFakeProvider } from '../support/fake-provider';
import { pythonWith } from './python';

const PACKAGES = ['diambra-engine==2.2.4', 'diambra-arena==2.2.7'];
let python: string;

beforeAll(() => {
  python = pythonWith(...PACKAGES);
}, 600_000);

/** Starts official.py. `next` gives its next report. */
function official(...args: string[]) {
  const child = spawn(python, ['tests/conformance/official.py', ...args], { env: { PATH: process.env.PATH } });
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
  });
  onTestFinished(() => void child.kill());
  const exit = once(child, 'close');
  const reports = createInterface(child.stdout)[Symbol.asyncIterator]();
  const finished = async () => expect((await exit)[0], errors).toBe(0);
  const next = async () => JSON.parse((await reports.next()).value ?? (await finished()));
  return { next, finished };
}

function* linesOf(node) {
  const nameOf = (named) => named.fullName.slice(1);
  if (node instanceof protobuf.Type) yield `message ${nameOf(node)}`;
  for (const field of node.fieldsArray ?? []) {
    const type = field.resolvedType ? nameOf(field.resolvedType) : field.type;
    const whole = field.map ? `map<${field.keyType},${type}>` : `${type}${field.repeated ? '[]' : ''}`;
    yield `field ${nameOf(field)} = ${field.id}: ${whole}`;
  }
  for (const [name, number] of Object.entries(node.values ?? {})) yield `value ${nameOf(node)}.${name} = ${number}`;
  for (const rpc of node.methodsArray ?? []) {
    yield `rpc ${nameOf(rpc)}(${nameOf(rpc.resolvedRequestType)}): ${nameOf(rpc.resolvedResponseType)}`;
  }
  for (const nested of node.nestedArray ?? []) yield* linesOf(nested);
}

test('our .proto matches the official descriptor, field by field', async () => {
  const source = readFileSync('src/games/sf3/diambra/engine/engine.proto', 'utf8');
  const ours = [...linesOf(protobuf.parse(source, { keepCase: true }).root.resolveAll())];
  const { lines } = await official('descriptor').next();
  expect(lines.length).toBeGreaterThan(100);
  expect(ours.sort()).toEqual(lines.sort());
});

test('our client starts a match with the same requests as the official client', async () => {
  const calls: object[] = [];
  const withoutDefaults = (request) => JSON.parse(JSON.stringify(request, (_key, value) => value || undefined));
  const { address } = await standIn({ intercept: (method, request) => calls.push([method, withoutDefaults(request)]) });
  await official('requests', address).finished();
  const theirs = calls.splice(0);

  const { sf3 } = await testSf3({ env: { DIAMBRA_ENVS: address } });
  await (await open(sf3, { seed: 7, superArt: 3 })).close();
  await sf3.close();

  expect(theirs).toHaveLength(3);
  expect(calls).toEqual(theirs);
});

test.each(SIDES)('our client plays a match against the official stubs and mock, which side %i wins', async (winner) => {
  const server = official('serve');
  const env = { DIAMBRA_ENVS: (await server.next()).address };
  const fake = await startFakeProvider({ reply: ({ model }) => (model === 'puncher' ? '- Low Punch' : '- Block') });
  onTestFinished(fake.close);
  const fighters = SIDES.map((side) => fake.spec(side === winner ? 'puncher' : 'blocker'));

  const fight = await ringside(['fight', ...fighters, '--game', 'sf3', '--clock', 'paused', '--json'], { env });

  const roundsWon = SIDES.map((side) => (side === winner ? 2 : 0));
  expect(fight.json(), fight.stderr).toMatchObject({ outcome: 'win', winner, roundsWon, rated: true });
  expect([await server.next(), await server.next()]).toEqual([{ roundWinner: winner }, { roundWinner: winner }]);
  // The mock's pictures are blank, so no position may be claimed.
  expect(new Set(fight.json().decisions.map(({ state }) => state.distance))).toEqual(new Set([null]));
});

test('the official client plays a match against our stand-in', async () => {
  const client = official('play', (await standIn()).address);
  expect(await client.next()).toEqual({ wins: [0, 2], rounds: 2, reward: 320, frame: [224, 384, 3] });
  await client.finished();
});
