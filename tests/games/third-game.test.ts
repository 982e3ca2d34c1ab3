import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, onTestFinished, test } from 'vitest';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';

/** The real command, built from a copy of the source that gains one folder and one entry in the registry. */
async function buildWithSumo() {
  const root = tempFolder();
  for (const path of ['src', 'scripts', 'resources', 'package.json', 'tsconfig.json', 'electron.vite.config.ts'])
    cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  cpSync('tests/games/sumo', join(root, 'src/games/sumo'), { recursive: true });
  const registry = readFileSync('src/games/registry.ts', 'utf8').replace('GAMES = {', 'GAMES = { sumo,');
  writeFileSync(join(root, 'src/games/registry.ts'), `import { sumo } from './sumo/sumo';\n${registry}`);

  const mainOnly = "import config from './electron.vite.config';\nexport default { main: config.main };";
  writeFileSync(join(root, 'main.config.ts'), mainOnly);
  const build = [resolve('node_modules/electron-vite/bin/electron-vite.js'), 'build', '-c', 'main.config.ts'];
  await promisify(execFile)(process.execPath, build, { cwd: root, env: { ...process.env, NODE_ENV: 'production' } });
  return join(root, 'out/main/cli.js');
}

async function colourOf(jpeg: Buffer) {
  const pen = createCanvas(1, 1).getContext('2d');
  pen.drawImage(await loadImage(jpeg), 0, 0);
  return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3).map((level) => Math.round(level / 255));
}

test('a game that adds only its folder and a registry entry is fought, stored, rated, exported and replayed', async () => {
  const [program, fake] = await Promise.all([buildWithSumo(), startFakeProvider()]);
  onTestFinished(() => fake.close());
  fake.reply = () => '- Oshi\n- Slap\n- Fireball\n';
  const home = tempFolder();
  const run = (...args: string[]) => ringside(args, { program, home, env: fake.env });
  const sumo = ['--game', 'sumo', '--clock', 'paused'];

  const fight = await run('fight', fake.spec('east'), `${fake.spec('west')}:vision`, ...sumo, '--json');
  expect(fight.status, fight.stderr).toBe(0);
  const { id, fighters, decisions, stats, ...match } = fight.json();
  expect(match).toMatchObject({ game: 'sumo', rulesVersion: 'sumo-1+beat60', winner: 0, rated: true });
  const [east, west] = [0, 1].map((side) => decisions.find((decision) => decision.side === side));
  const unknown = (...texts: string[]) => texts.map((text) => ({ text, reason: 'unknown' }));
  expect(east).toMatchObject({ moves: ['Shove'], rejected: unknown('Slap', 'Fireball') });
  expect(west).toMatchObject({ moves: ['Slap'], rejected: unknown('Oshi', 'Fireball') });
  expect(east.prompt.system + east.prompt.turn).toContain('Bow');
  expect(west.prompt.system + west.prompt.turn).not.toContain('Bow');
  expect(stats[0]).toMatchObject({ moveCounts: { Shove: 4 }, attacks: 4, damageDealt: 160 });
  const picture = /base64,([^"]+)/.exec(JSON.stringify(fake.requests))![1]!;
  expect(await colourOf(Buffer.from(picture, 'base64'))).toEqual([0, 1, 0]);

  const [board, csv, page] = await Promise.all([
    run('leaderboard', ...sumo, '--json'),
    run('export', 'matches', ...sumo),
    run('export', 'leaderboard', ...sumo),
    run('export', 'match', id, '--out', 'bout.ringside'),
  ]);
  expect(board.json().rows.map(({ name }) => name)).toEqual(fighters);
  expect(csv.stdout).toContain(id);
  expect(page.stdout).toContain('Sumo');
  for (const replay of await Promise.all([id, 'bout.ringside'].map((source) => run('replay', source, '--json'))))
    expect(replay.json()).toMatchObject({ verified: true, detail: expect.stringMatching(/^\d+ to 0$/) });
});
