import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { findMame, placesOfMame } from '../../src/games/sf3/mame/program';
import createSf3 from '../../src/games/sf3/provider';
import { settingsSchema } from '../../src/shared/settings';
import { tempFolder } from '../support/environment';
import { mameEnv, testMame } from './rig';
import { blankMembers, MAME, type Members, writeZip } from './stand-in/set';

let members: Members;
let rom: string;
const zipOf = (held: Members, name = 'game.zip') => writeZip(join(tempFolder(), name), held);
beforeAll(() => {
  members = blankMembers('sfiii3n');
  rom = zipOf(members);
});

function fileOf(name: string, content: string | Uint8Array) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content, { mode: 0o755 });
  return path;
}

async function check(id: string, path: string, options = {}) {
  const { mame } = await testMame(path, options);
  const { ok, detail, remedy } = (await mame.checks()).find((found) => found.id === id)!;
  return `${ok ? 'ok' : 'failed'}: ${detail} ${remedy}`;
}

describe('the ROM', () => {
  test('is known by its checksums, whatever it and its members are called', async () => {
    const older = Object.values(blankMembers('sfiii3nr1')).map((bytes, index) => [`copy/${index}.bin`, bytes]);
    const path = zipOf({ ...Object.fromEntries(older), 'readme.txt': Buffer.from('hello') }, 'sfiii3n.zip');
    expect(await check('rom', path)).toMatch(/^ok.*990512/);
    expect(await check('rom', rom)).toMatch(/^ok.*990608/);
  });

  test.each<[string, () => string, RegExp]>([
    ['a CD set', () => zipOf(blankMembers('sfiii3')), /CD set.*no-CD/],
    ['its disc', () => fileOf('cap-33s-2.chd', 'MComprHD'), /CD set.*no-CD/],
    ['another game', () => zipOf(blankMembers('pacman'), 'sfiii3n.zip'), /is not Street Fighter III/],
    [
      'an altered member',
      () => zipOf({ ...members, 'sfiii3-simm5.3': Buffer.alloc(9) }),
      /altered: sfiii3-simm5\.3\. .*all 41/,
    ],
    ['most members missing', () => zipOf({ a: members['sfiii3-simm1.0']! }), /and 37 more/],
    ['a zip in a zip', () => zipOf({ 'sfiii3n.zip': readFileSync(rom) }), /another archive\. Unpack/],
    ['half a download', () => fileOf('sfiii3n.zip', readFileSync(rom).subarray(0, 5000)), /cut short/],
    ['an empty file', () => fileOf('sfiii3n.zip', ''), /not a zip file/],
    ['a folder', tempFolder, /not a file.*not unpacked/],
    ['no file', () => join(tempFolder(), 'gone.zip'), /There is no gone\.zip/],
  ])('%s has its own remedy', async (_name, make, expected) => {
    const found = await check('rom', make());
    expect(found).toMatch(/^failed/);
    expect(found).toMatch(expected);
  });

  test('is found among other games in ~/.diambra/roms, and an imported one comes first', async () => {
    const home = tempFolder();
    const options = { home, env: { DIAMBRAROMSPATH: '' } };
    const folder = join(home, '.diambra', 'roms');
    mkdirSync(folder, { recursive: true });
    writeZip(join(folder, 'another.zip'), blankMembers('pacman'));
    expect(await check('rom', '', options)).toMatch(/^failed: No ROM has been chosen/);
    writeFileSync(join(folder, 'Third.ZIP'), readFileSync(rom));
    expect(await check('rom', '', options)).toMatch(/^ok: Third\.ZIP/);

    const { mame } = await testMame('', options);
    await mame.importRom(zipOf(blankMembers('sfiii3nr1')));
    await expect(mame.importRom(join(folder, 'another.zip'))).rejects.toThrow('is not Street Fighter');
    expect(await check('rom', '', options)).toMatch(/^ok.*990512/);
  });
});

describe('MAME', () => {
  const script = (body: string) => fileOf('mame', `#!/bin/sh\n${body}\n`);
  const old = () => script('echo "MAME v0.242 (mame0242)"');

  test('is found in its usual place, past an old one on the PATH', async () => {
    const env = { PATH: join(old(), '..') };
    expect(await findMame('', placesOfMame(env), tempFolder(), env)).toMatchObject({ path: '/usr/games/mame' });
    expect(placesOfMame({}, 'darwin')).toContain('/opt/homebrew/bin/mame');
  });

  test('when absent, says how to install it', async () => {
    const finding = findMame('', [join(tempFolder(), 'mame')], tempFolder(), {});
    await expect(finding).rejects.toMatchObject({ remedy: expect.stringContaining('apt install mame') });
  });

  test.each<[string, () => string, RegExp]>([
    ['the real one', () => MAME, /^ok: Version 0\.\d{3}/],
    ['an old one', old, /^failed: MAME 0\.242.*too old.*0\.251 or later/],
    ['another program', () => script('echo tool 3.1'), /^failed.*gives no version/],
    ['a broken one', () => script('echo "libSDL2 is missing" >&2; exit 127'), /^failed.*libSDL2 is missing/],
    ['no file', () => join(tempFolder(), 'mame'), /^failed: There is no program/],
  ])('choosing %s', async (_name, make, expected) => {
    expect(await check('mame', rom, { env: { RINGSIDE_MAME: '' }, settings: { mamePath: make() } })).toMatch(expected);
  });
});

test('MAME is the engine, unless DIAMBRA is set up or chosen, and the two never share a board', async () => {
  const home = tempFolder();
  const base = await mameEnv(home, rom);
  const provider = (env = {}, settings = {}) =>
    createSf3({ home, env: { ...base, ...env }, settings: () => settingsSchema.parse(settings), log() {} });
  expect(provider().id).toBe('mame');
  expect(provider({ DIAMBRA_ENVS: '127.0.0.1:1' }).id).toBe('diambra');
  expect(provider({}, { sf3Engine: 'diambra' }).id).toBe('diambra');
  mkdirSync(join(home, '.diambra'));
  writeFileSync(join(home, '.diambra', 'credentials'), 'token');
  expect(provider().id).toBe('diambra');
  expect(provider({}, { sf3Engine: 'mame' }).id).toBe('mame');
  expect(provider({}, { sf3Engine: 'mame' }).rulesVersion).not.toBe(provider().rulesVersion);
});
