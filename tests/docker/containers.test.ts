import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { HANDS_OFF, open, stepUntil, testSf3 } from '../sf3/rig';
import { ringside, startRingside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';
import { equip } from '../support/sf3-setup';
import { containerIds, docker, startRegistry } from './rig';

const PATIENT = { timeout: 40_000 };
let registry: Awaited<ReturnType<typeof startRegistry>>;

beforeAll(async () => {
  registry = await startRegistry();
});
afterAll(() => registry.close());

async function managed({ token = undefined as string | undefined, env = {}, ...options } = {}) {
  onTestFinished(async () => expect(await containerIds(), 'containers left behind').toEqual([]));
  return testSf3({ home: equip(tempFolder(), token), env: { ...registry.env, ...env }, ...options });
}

/** The command, in the middle of a round that lasts as long as the test likes. */
async function fightingCommand(home: string) {
  const fake = await startFakeProvider({ reply: '- Block', profile: 'typical' });
  onTestFinished(fake.close);
  const args = ['fight', fake.spec(), 'bot:idle', '--game', 'sf3', '--clock', 'paused', '--json'];
  const command = await startRingside(args, { home, env: registry.env });
  onTestFinished(() => void command.child.kill());
  await expect.poll(() => fake.requests.length, PATIENT).toBeGreaterThan(2);
  return command;
}

test("a failed pull gives the registry's words and starts nothing", async () => {
  const { sf3 } = await managed({ env: { RINGSIDE_ENGINE_IMAGE: `${registry.image}-gone` } });
  await expect(open(sf3)).rejects.toThrow(/could not download .*stand-in:v1-gone.*no such tag/);
});

test('pulls the image with progress, and starts it as the official tool does, on loopback only', async () => {
  const { sf3, home } = await managed();
  const progress: string[] = [];
  const game = await open(sf3, { seed: 70_000, onProgress: (detail) => progress.push(detail) });
  await game.step(HANDS_OFF);

  expect(progress).toContain('Downloading the engine: 100%');
  const [id] = await containerIds();
  expect(await docker.getContainer(id!).inspect()).toMatchObject({
    Config: { Tty: true, OpenStdin: true, User: '0', Cmd: ['--randomSeed', '4465'], Labels: { diambra: 'env' } },
    HostConfig: {
      AutoRemove: true,
      SecurityOpt: ['seccomp=unconfined'],
      Mounts: [
        { Source: join(home, 'credentials'), Target: '/tmp/.diambra/credentials' },
        { Source: join(home, 'roms'), Target: '/opt/diambraArena/roms' },
      ],
    },
    NetworkSettings: { Ports: { '50051/tcp': [{ HostIp: '127.0.0.1' }] } },
  });
});

test('keeps its containers warm, starts no more than allowed, and removes them on closing', async () => {
  const { sf3, home } = await managed({ settings: { maxEngines: 2 } });
  const seen = new Set<string>();
  await Promise.all(
    ['a', 'b', 'c', 'd'].map(async (matchId) => {
      const game = await open(sf3, { matchId, rounds: 1, roundSeconds: 1 });
      await stepUntil(game, () => game.state.phase === 'over');
      for (const id of await containerIds()) seen.add(id);
      await game.close();
    }),
  );
  expect(seen.size).toBe(2);
  await sf3.close();
  expect(await containerIds()).toEqual([]);
  expect(readdirSync(join(home, 'engines'))).toEqual([]);
});

test.each([
  ['kill', 'exited or dropped the connection'],
  ['pause', 'froze'],
])('after docker %s in mid-round the step fails, and the next match gets a new container', async (action, symptom) => {
  const { sf3 } = await managed({ deadlines: { stepMs: 3000 } });
  const game = await open(sf3);
  const [id] = await containerIds();
  await docker.getContainer(id!)[action]();
  await expect(stepUntil(game, () => false)).rejects.toThrow(symptom);
  await game.close();

  await (await open(sf3)).step(HANDS_OFF);
  expect(await containerIds()).toEqual([expect.not.stringMatching(id!)]);
});

test('an engine that died while warm is replaced without costing a match', async () => {
  const { sf3 } = await managed();
  await (await open(sf3)).close();
  await docker.getContainer((await containerIds())[0]!).kill();
  expect((await open(sf3)).state.phase).toBe('fight');
});

test.each([
  ['expired', /waiting at its login prompt.*It said: “Username \(or Email\):”/],
  ['offline', /could not confirm your licence.*Unauthorized environment execution/],
  ['wrong-rom-exits', /SHA-256 differs.*Wrong rom file/],
  ['wrong-rom-hangs', /SHA-256 differs.*Wrong rom file/],
])('when the engine fails as %s, its log gives the cause at once', async (token, cause) => {
  const { sf3 } = await managed({ token, deadlines: { readyMs: 600_000, bootMs: 600_000 } });
  await expect(open(sf3)).rejects.toThrow(cause);
  expect(await containerIds()).toEqual([]);
});

test('an engine that never gets ready is given up at the deadline, or when the match is stopped', async () => {
  const { sf3: hasty } = await managed({ token: 'silent', deadlines: { readyMs: 500 } });
  await expect(open(hasty)).rejects.toThrow('did not get ready in time');

  const { sf3: patient } = await managed({ token: 'silent', deadlines: { readyMs: 600_000 } });
  const stop = new AbortController();
  const opening = open(patient, { signal: stop.signal });
  await expect.poll(() => docker.listContainers(), PATIENT).toHaveLength(1);
  stop.abort();
  await expect(opening).rejects.toThrow();
  expect(await containerIds()).toEqual([]);
});

test('an engine that listens where it cannot be reached is told apart from a slow one', async () => {
  const { sf3 } = await managed({ token: 'walled-in', deadlines: { readyMs: 8000 } });
  await expect(open(sf3)).rejects.toThrow('its port cannot be reached');
});

test('Ctrl-C voids the match and removes the container', async () => {
  const { child, done } = await fightingCommand(equip(tempFolder()));
  child.kill('SIGINT');
  expect((await done).json()).toMatchObject({ outcome: 'void', voidCause: 'stopped' });
  expect(await containerIds()).toEqual([]);
});

test("the launch after a crash removes that run's container, but not a running Ringside's nor a stranger's", async () => {
  const home = equip(tempFolder());
  const stranger = await docker.createContainer({ Image: registry.image, Labels: { diambra: 'env' } });
  const running = await fightingCommand(home);
  const toKeep = await containerIds();
  const crashing = await fightingCommand(home);
  crashing.child.kill('SIGKILL');
  await crashing.done;
  expect(await containerIds()).toHaveLength(3);

  await ringside(['doctor'], { home, env: registry.env });

  expect(await containerIds()).toEqual(toKeep);
  running.child.kill('SIGTERM');
  await running.done;
  expect(await containerIds()).toEqual([stranger.id]);
  await stranger.remove();
});
