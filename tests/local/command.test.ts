import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CATALOGUE } from '../../src/shared/local-models';
import { ringside, startRingside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { startFakeHub } from '../support/fake-hub';
import { writeNoiseModel } from '../support/noise-model';

const [{ id, file, licence }] = CATALOGUE;
const SHORT = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '3', '--json'];

test.skipIf(process.platform === 'win32')('a download survives Ctrl-C, and the model then fights', async () => {
  const source = join(tempFolder(), 'noise.gguf');
  await writeNoiseModel(source);
  const hub = await startFakeHub(await readFile(source));
  onTestFinished(hub.close);
  const options = { home: tempFolder(), env: hub.env };

  hub.fault = 'stall';
  const first = await startRingside(['download', id], options);
  await vi.waitFor(
    () => expect(statSync(join(options.home, 'models', `${file}.part`)).size).toBeGreaterThan(0),
    30_000,
  );
  first.child.kill('SIGINT');
  expect(await first.done).toMatchObject({ status: 1, stdout: expect.stringContaining('carries on') });
  expect((await ringside(['download'], options)).stdout).toMatch(new RegExp(`local:${id} .* ${licence} +Stopped at`));

  hub.fault = null;
  const second = await ringside(['download', `Local:${id}`, '--json'], options);
  expect(second.json().download).toEqual({ state: 'ready' });
  expect(hub.starts[1]).toBeGreaterThan(0);

  const match = (await ringside(['fight', `local:${id}`, 'bot:idle', '--grammar', ...SHORT], options)).json();
  expect(match).toMatchObject({ fighters: [`local:${id} (grammar)`, 'bot:idle'], rated: true, costUsd: 0 });
  expect(match.decisions[0].moves).not.toEqual([]);
});

test('an unknown name is bad usage, and lists the names', async () => {
  expect(await ringside(['download', 'gpt'])).toMatchObject({ status: 2, stderr: expect.stringContaining(id) });
});
