import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ringside } from '../support/cli';
import { tempFolder, testEnv } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';
import { INSTALL_MS, modelIn, run } from './support';

const DESKTOP_ONLY = /^(electron|react|radix-ui|codemirror|vite|zustand|node-llama-cpp)/;

function installation() {
  const prefix = tempFolder();
  return {
    install: (...what: string[]) => run('npm', ['install', '--global', '--prefix', prefix, ...what], prefix),
    command: join(prefix, 'bin/ringside'),
    packages: () => readdirSync(join(prefix, 'lib/node_modules/ringside/node_modules')),
    async fight(args: string[], env = {}) {
      const short = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '3', '--json'];
      const home = tempFolder();
      const options = { cwd: home, env: { ...(await testEnv(home)), ...env } };
      const child = spawn(join(prefix, 'bin/ringside'), ['fight', ...args, ...short], options);
      child.stderr.resume();
      return json(child.stdout);
    },
  };
}

describe('from npm pack', { timeout: INSTALL_MS }, () => {
  const { install, packages, fight, command } = installation();
  beforeAll(async () => {
    const folder = tempFolder();
    await run('npm', ['pack', '--pack-destination', folder]);
    await install(join(folder, readdirSync(folder)[0]));
  }, INSTALL_MS);

  test("it brings neither Electron nor the window's libraries", () => {
    expect(packages()).toContain('dockerode');
    expect(packages().filter((name) => DESKTOP_ONLY.test(name))).toEqual([]);
  });

  test('it exports a match as a page with its script and fonts', async () => {
    const home = tempFolder();
    const options = { home, program: command };
    const { id } = (await ringside(['fight', 'bot:master', 'bot:idle', '--clock', 'paused', '--json'], options)).json();
    await ringside(['export', 'match', id, '--out', 'match.html'], options);
    expect(readFileSync(join(home, 'match.html'), 'utf8')).toMatch(/data:font\/woff2.*Knockout by/s);
  });

  test('a Bedrock model fights a vision model', async () => {
    const fake = await startFakeProvider();
    onTestFinished(fake.close);
    const match = await fight([fake.spec('model', 'bedrock'), `${fake.spec()}:vision`], fake.env);
    expect(match).toMatchObject({ rated: true });
    expect(fake.requests.some(({ picture }) => picture)).toBe(true);
  });

  test('the in-app model fights once the package that its error names is installed', async () => {
    const fighters = [`local:${await modelIn(tempFolder())}`, 'bot:idle', '--grammar'];
    const { reason } = await fight(fighters);
    await install(/npm install (node-llama-cpp@[\d.]+)/.exec(reason)![1]);
    expect(await fight(fighters)).toMatchObject({ rated: true });
  });
});

test('from a git URL, the last commit builds itself and fights', { timeout: INSTALL_MS }, async () => {
  const { install, packages, fight } = installation();
  const url = `git+${pathToFileURL(resolve('.'))}`;
  await expect(install(url)).rejects.toThrow('Add --install-links');
  await install('--install-links', url);
  expect(packages().filter((name) => DESKTOP_ONLY.test(name))).toEqual([]);
  expect(await fight(['bot:master', 'bot:rushdown'])).toMatchObject({ rated: true });
});
