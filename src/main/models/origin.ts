import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ModelSpec } from '../../shared/fighter';
import { CATALOGUE } from '../../shared/local-models';
import type { Context } from '../context';
import { baseUrlOf } from './endpoint';
import { providerOf } from './providers';

/** Training or quantising changes a file throughout, so samples tell weights apart without reading gigabytes. */
const SAMPLES = 128;
const SAMPLE_BYTES = 16_384;

/** Says which weights a model's name stands for now. Null where the name says it all. */
export function createOrigins({ env }: Pick<Context, 'env'>): (spec: ModelSpec) => string | null {
  const fingerprints = new Map<string, string>();

  function ofFile(path: string): string | null {
    try {
      const stats = statSync(path);
      if (!stats.isFile()) return null;
      const version = JSON.stringify([path, stats.size, stats.ino, stats.ctimeMs]);
      if (!fingerprints.has(version)) fingerprints.set(version, fingerprint(path, stats.size));
      return `weights ${fingerprints.get(version)}`;
    } catch {
      // Opening the model will say what is wrong.
      return null;
    }
  }

  function ofServer(id: string): string | null {
    const provider = providerOf(id);
    if (!provider.selfHosted) return null;
    const url = new URL(baseUrlOf(env, provider, null));
    if (['localhost', '[::1]'].includes(url.hostname)) url.hostname = '127.0.0.1';
    if (url.href === provider.baseUrl) return null;
    // A path may hold a key.
    const path =
      url.pathname === '/v1' ? '' : ` ${createHash('sha256').update(url.pathname).digest('hex').slice(0, 6)}`;
    return `at ${url.host}${path}`;
  }

  return ({ provider, model }) => {
    if (provider !== 'local') return ofServer(provider);
    return CATALOGUE.some(({ id }) => id === model) ? null : ofFile(resolve(model));
  };
}

function fingerprint(path: string, size: number): string {
  const hash = createHash('sha256').update(String(size));
  const sample = Buffer.alloc(SAMPLE_BYTES);
  const file = openSync(path, 'r');
  try {
    for (let index = 0; index < SAMPLES; index++) {
      const start = Math.floor((Math.max(0, size - SAMPLE_BYTES) * index) / (SAMPLES - 1));
      hash.update(sample.subarray(0, readSync(file, sample, 0, SAMPLE_BYTES, start)));
    }
  } finally {
    closeSync(file);
  }
  return hash.digest('hex').slice(0, 10);
}
