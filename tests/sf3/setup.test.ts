import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { daemonCandidates, explainNoDaemon } from '../../src/games/sf3/diambra/docker/find-daemon';
import { describeError } from '../../src/shared/errors';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { ACCOUNT, equip, FAKE_ROM, ROM_ENV, serveHttp, startFakeDocker, startLoginServer } from '../support/sf3-setup';
import { standIn, testSf3 } from './rig';

async function started(starting) {
  const server = await starting;
  onTestFinished(server.close);
  return server;
}

const checkOf = async (sf3, id) => (await sf3.checks()).find((check) => check.id === id);

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

describe('finding Docker', () => {
  function userWithContext(name, host) {
    const folder = tempFolder();
    const meta = join(folder, '.docker/contexts/meta', createHash('sha256').update(name).digest('hex'), 'meta.json');
    write(meta, JSON.stringify({ Name: name, Endpoints: { docker: { Host: host } } }));
    write(join(folder, '.docker/config.json'), JSON.stringify({ currentContext: name }));
    return { HOME: folder, USERPROFILE: folder };
  }

  test('DOCKER_HOST comes first, and then the current context', async () => {
    const env = userWithContext('colima', 'unix:///colima.sock');
    expect(await daemonCandidates({ ...env, DOCKER_HOST: 'unix:///mine.sock' })).toEqual(['unix:///mine.sock']);
    expect(await daemonCandidates(env)).toEqual(['unix:///colima.sock']);
    await expect(daemonCandidates({ ...env, DOCKER_CONTEXT: 'gone' })).rejects.toThrow('“gone” does not exist');
  });

  test('otherwise it lists the places of Docker Engine, Docker Desktop and rootless Docker', async () => {
    const env = { HOME: tempFolder(), USERPROFILE: tempFolder(), XDG_RUNTIME_DIR: '/run/user/7' };
    const places = (await daemonCandidates(env, 'linux')).join(' ').replaceAll('\\', '/');
    expect(places).toMatch(/var\/run\/docker.sock .*docker\/run\/.*docker\/desktop\/.*user\/7\/docker.sock$/);
    expect(await daemonCandidates(env, 'win32')).toContain('npipe:////./pipe/docker_engine');
  });

  test.each([
    [['ENOENT', 'ENOENT'], false, /not installed.*Install Docker/],
    [['ENOENT', 'ENOENT'], true, /not running.*Start Docker/],
    [['ECONNREFUSED'], false, /not running/],
    [['EACCES', 'ENOENT'], true, /not permitted.*usermod/],
  ])('%j, with Docker installed: %s, has its own remedy', (codes, installed, expected) => {
    expect(describeError(explainNoDaemon(['a', 'b'], codes, installed))).toMatch(expected);
  });

  test('a daemon on another machine is refused, with the way round it', async () => {
    const { sf3 } = await testSf3({ env: { DOCKER_HOST: 'ssh://builder.invalid' } });
    expect(await checkOf(sf3, 'docker')).toMatchObject({ ok: false, remedy: expect.stringContaining('DIAMBRA_ENVS') });
  });

  test('a daemon that runs Windows containers is refused', async () => {
    const { sf3 } = await testSf3(await started(startFakeDocker({ OSType: 'windows' })));
    expect((await checkOf(sf3, 'docker')).remedy).toContain('Switch to Linux containers');
  });
});

describe('pulling the image', () => {
  async function pull(deadlines = {}) {
    const docker = await started(startFakeDocker());
    const { sf3 } = await testSf3({ env: docker.env, deadlines });
    const [stop, progress] = [new AbortController(), []];
    const done = sf3.pullImage({ signal: stop.signal, onProgress: (now) => progress.push(now) });
    const outcome = done.then(() => 'done', describeError);
    await expect.poll(() => progress.at(-1), { timeout: 10_000 }).toEqual({ doneBytes: 120e6, totalBytes: 300e6 });
    return { docker, sf3, stop, progress, outcome };
  }

  test('adds up the layers, and mends the check', async () => {
    const { docker, sf3, progress, outcome } = await pull();
    expect((await checkOf(sf3, 'image')).ok).toBe(false);
    docker.finishPull();
    expect(await outcome).toBe('done');
    expect(progress.at(-1).doneBytes).toBe(170e6);
    expect((await checkOf(sf3, 'image')).ok).toBe(true);
  });

  test('reports an error that comes in mid-stream', async () => {
    const { docker, outcome } = await pull();
    docker.finishPull('no space left on device');
    expect(await outcome).toContain('no space left on device');
  });

  test('can be cancelled', async () => {
    const { stop, outcome } = await pull();
    stop.abort(new Error('Cancelled'));
    expect(await outcome).toBe('Cancelled');
  });

  test('gives up when nothing more arrives', async () => {
    expect(await (await pull({ dockerMs: 1000 })).outcome).toContain('the download stalled');
  });
});

describe('the ROM', () => {
  test('is copied, under the name that the engine needs, into a folder of its own', async () => {
    const { sf3 } = await testSf3({ env: ROM_ENV });
    expect((await checkOf(sf3, 'rom')).detail).toMatch(/ROM folder .* does not exist/);
    const copy = await sf3.importRom(write(join(tempFolder(), 'SFIII3N (1).ZIP'), FAKE_ROM));
    expect(readdirSync(dirname(copy))).toEqual(['sfiii3n.zip']);
    expect((await checkOf(sf3, 'rom')).ok).toBe(true);
  });

  test('a wrong pick says what is wrong, and leaves the right ROM in place', async () => {
    const { sf3 } = await testSf3({ env: ROM_ENV });
    const folder = tempFolder();
    await sf3.importRom(write(join(folder, 'right.zip'), FAKE_ROM));
    truncateSync(write(join(folder, 'film.zip'), ''), 301 * 2 ** 20);
    await expect(sf3.importRom(join(folder, 'film.zip'))).rejects.toThrow('far too large');
    await expect(sf3.importRom(folder)).rejects.toThrow('is a folder');
    await expect(sf3.importRom(write(join(folder, 'a.7z'), '7z'))).rejects.toThrow('not a zip file');
    await expect(sf3.importRom(write(join(folder, 'b.zip'), 'PK'))).rejects.toThrow(ROM_ENV.RINGSIDE_ROM_SHA256);
    expect((await checkOf(sf3, 'rom')).ok).toBe(true);
  });
});

describe('the login', () => {
  async function withLogin(starting, token?) {
    const { url } = await started(starting);
    const { sf3, home } = await testSf3({ env: { DIAMBRA_API_URL: url } });
    const file = join(home, 'credentials');
    if (token) write(file, token);
    return { sf3, file };
  }

  test('keeps only the token, readable by its owner alone', async () => {
    const { sf3, file } = await withLogin(startLoginServer());
    expect((await checkOf(sf3, 'login')).detail).toContain('not signed in');
    await sf3.signIn(ACCOUNT.username, ACCOUNT.password);
    expect(readFileSync(file, 'utf8')).toBe(ACCOUNT.token);
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
    expect((await checkOf(sf3, 'login')).ok).toBe(true);
  });

  test("neither a rejected token nor a wrong password costs the user's file", async () => {
    const { sf3, file } = await withLogin(startLoginServer(), 'old-token\n');
    expect((await checkOf(sf3, 'login')).detail).toContain('no longer accepts');
    await expect(sf3.signIn(ACCOUNT.username, 'wrong')).rejects.toThrow('did not accept that name and password');
    expect(readFileSync(file, 'utf8')).toBe('old-token\n');
  });

  test('a redirect is not followed with the password', async () => {
    const elsewhere = await started(startLoginServer());
    const redirect = (_request, response) => response.writeHead(307, { location: `${elsewhere.url}/token` }).end();
    const { sf3, file } = await withLogin(serveHttp(redirect));
    await expect(sf3.signIn(ACCOUNT.username, ACCOUNT.password)).rejects.toThrow('status 307');
    expect(existsSync(file)).toBe(false);
  });

  test('being offline is told apart from a corrupt file', async () => {
    const { sf3, home } = await testSf3({ home: equip(tempFolder()) });
    expect((await checkOf(sf3, 'login')).detail).toContain('cannot be reached');
    write(join(home, 'credentials'), '\u0000\u0001 ÿ');
    expect((await checkOf(sf3, 'login')).detail).toContain('corrupt');
  });
});

describe('ringside doctor', () => {
  test('finds the dojo ready with nothing set up', async () => {
    const { status, stdout } = await ringside(['doctor']);
    expect([status, stdout]).toEqual([0, expect.stringContaining('Dojo is ready')]);
  });

  test('gives a remedy for each thing that Street Fighter lacks', async () => {
    const { status, json } = await ringside(['doctor', '--game', 'sf3', '--json']);
    const failed = json().checks.filter(({ ok, remedy }) => !ok && remedy);
    expect([status, failed.map(({ id }) => id)]).toEqual([1, ['docker', 'image', 'rom', 'login']]);
  });

  test('needs only the engine, when one already runs', async () => {
    const env = { DIAMBRA_ENVS: (await standIn()).address };
    const { status, json } = await ringside(['doctor', '--game', 'sf3', '--json'], { env });
    expect([status, json().checks.map(({ id }) => id)]).toEqual([0, ['data', 'engine']]);
  });
});
