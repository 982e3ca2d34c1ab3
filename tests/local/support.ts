import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { systemTime } from '../../src/main/match/time';
import { createLocalModels } from '../../src/main/models/local/local-models';
import type { ModelSpec } from '../../src/shared/fighter';
import { tempFolder } from '../support/environment';

export const signal = new AbortController().signal;

export function specOf(model: string): ModelSpec {
  return { kind: 'model', provider: 'local', model, baseUrl: null, view: 'text' };
}

export function localModels(changes: Partial<Parameters<typeof createLocalModels>[0]> = {}) {
  const home = changes.home ?? tempFolder();
  const deps = { home, env: {}, time: systemTime, log() {}, programDir: resolve('out/main'), ...changes };
  const local = createLocalModels(deps);
  onTestFinished(local.close);
  return { local, home };
}
