import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { openStore } from '../../src/main/store/store';

export function tempHome() {
  const home = mkdtempSync(join(tmpdir(), 'ringside-store-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

export function tempStore(home = tempHome()) {
  const store = openStore({ home, programDir: resolve('out/main') });
  onTestFinished(() => store.close());
  return { home, ...store };
}
