import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { UsageError } from '../../src/shared/errors';
import { DEFAULT_SAMPLING } from '../../src/shared/fighter';
import { CATALOGUE } from '../../src/shared/local-models';
import { type HubFault, startFakeHub } from '../support/fake-hub';
import { localModels, signal, specOf } from './support';

const CONTENT = Buffer.concat([Buffer.from('GGUF'), randomBytes(400_000 - 4)]);
const HALF = CONTENT.length / 2;
const [{ id, file }] = CATALOGUE;

async function setUp(fault: HubFault | null = null) {
  const hub = await startFakeHub(CONTENT);
  onTestFinished(hub.close);
  hub.fault = fault;
  const { local, home } = localModels({ env: hub.env });
  const target = join(home, 'models', file);
  const isWhole = () => readFileSync(target).equals(CONTENT);
  return { hub, local, home, target, isWhole, state: () => local.list()[0].download };
}

describe('a download', () => {
  test('reports its progress, and is fetched once however often it is asked for', async () => {
    const { hub, local, state, isWhole } = await setUp();
    const seen = new Set([state().state]);
    local.onChange(() => seen.add(state().state));
    expect(await Promise.all([local.download(id), local.download(id)])).toEqual([true, true]);
    expect(await local.download(id)).toBe(true);
    expect([...seen]).toEqual(['absent', 'downloading', 'checking', 'ready']);
    expect(hub.starts).toEqual([0]);
    expect(isWhole()).toBe(true);
  });

  test('that was cancelled carries on from the same byte after a restart', async () => {
    const { hub, local, home, target, state, isWhole } = await setUp('stall');
    const download = local.download(id);
    await vi.waitFor(() => expect(statSync(`${target}.part`).size).toBe(HALF), 20_000);
    await local.cancel(id);
    expect(await download).toBe(false);
    expect(state()).toEqual({ state: 'stopped', receivedBytes: HALF, problem: null });

    hub.fault = null;
    expect(await localModels({ home, env: hub.env }).local.download(id)).toBe(true);
    expect(hub.starts).toEqual([0, HALF]);
    expect(isWhole()).toBe(true);
  });

  test.each([null, 'ignore-range'] as const)('that was cut is made whole (server: %s)', async (next) => {
    const { hub, local, state, isWhole } = await setUp('cut');
    await expect(local.download(id)).rejects.toThrow('closed early');
    expect(state()).toMatchObject({ receivedBytes: HALF, problem: { remedy: expect.stringContaining('carries on') } });
    hub.fault = next;
    await local.download(id);
    expect(isWhole()).toBe(true);
  });

  test.each([
    ['corrupt', 'checksum'],
    ['endless', 'checksum'],
    ['refuse', 'HTTP 403'],
    ['unlisted', 'does not list'],
  ] as const)('leaves no file when the server is %s', async (fault, message) => {
    const { local, target, state } = await setUp(fault);
    await expect(local.download(id)).rejects.toThrow(message);
    expect(state()).toMatchObject({ state: 'stopped', receivedBytes: 0 });
    expect(existsSync(target)).toBe(false);
  });

  test('names the server that cannot be reached', async () => {
    const { hub, local } = await setUp();
    hub.close();
    await expect(local.download(id)).rejects.toThrow(`${hub.env.HF_ENDPOINT} failed: connect ECONNREFUSED`);
  });

  test.each([null, 'stall'] as const)('is deleted, finished or not (server: %s)', async (fault) => {
    const { hub, local, home, state } = await setUp(fault);
    const download = local.download(id);
    await (fault ? vi.waitFor(() => expect(hub.starts).toHaveLength(1), 20_000) : download);
    await local.remove(`local:${id}`);
    expect(readdirSync(join(home, 'models'))).toEqual([]);
    expect(state()).toEqual({ state: 'absent' });
  });

  test('must be in the catalogue', async () => {
    await expect(localModels().local.download('../../etc')).rejects.toThrow(UsageError);
  });
});

describe("the user's own file", () => {
  async function withOwnFile() {
    const { local, home } = localModels();
    const path = join(home, 'mý model.gguf');
    writeFileSync(path, CONTENT);
    await local.addOwnFile(path);
    return { local, home, path, own: () => local.list().filter(({ catalogue }) => !catalogue) };
  }

  test('is listed once, and is never deleted', async () => {
    const { local, path, own } = await withOwnFile();
    await local.addOwnFile(path);
    expect(own()).toMatchObject([{ spec: `local:${path}`, title: 'mý model', download: { state: 'ready' } }]);
    await local.remove(`local:${path}`);
    expect(own()).toEqual([]);
    expect(existsSync(path)).toBe(true);
  });

  test('shows as absent once it has gone', async () => {
    const { path, own } = await withOwnFile();
    rmSync(path);
    expect(own()).toMatchObject([{ download: { state: 'absent' } }]);
  });

  test('has a damaged list kept aside', async () => {
    const { home, own } = await withOwnFile();
    writeFileSync(join(home, 'models', 'own-files.json'), '["cut');
    expect(own()).toEqual([]);
    const [aside] = readdirSync(join(home, 'models'));
    expect(readFileSync(join(home, 'models', aside), 'utf8')).toBe('["cut');
  });
});

test('what cannot fight is refused before any process starts', async () => {
  const fork = vi.fn();
  const { local, home } = localModels({ fork });
  writeFileSync(join(home, 'page.gguf'), '<!doctype html>');
  const open = (model: string) => local.open(specOf(model), DEFAULT_SAMPLING, signal);

  const remedy = expect.stringContaining(`ringside download ${id}`);
  await expect(open(id)).rejects.toMatchObject({ fault: 'permanent', remedy });
  await expect(open(join(home, 'missing.gguf'))).rejects.toThrow('no model file');
  await expect(open(home)).rejects.toThrow('no model file');
  await expect(open(join(home, 'page.gguf'))).rejects.toThrow('not a GGUF file');
  await expect(local.addOwnFile(join(home, 'page.gguf'))).rejects.toThrow('not a GGUF file');
  expect(() => local.check({ ...specOf(id), view: 'vision' })).toThrow('text only');
  expect(fork).not.toHaveBeenCalled();
});
