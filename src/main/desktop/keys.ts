import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { safeStorage } from 'electron';
import { z } from 'zod';
import type { Problem } from '../../shared/errors';
import type { KeySource } from '../context';
import { explainingFaults } from '../store/faults';
import { writeWhole } from '../write-whole';

const sealedSchema = z.record(z.string(), z.base64());

export interface KeyVault extends KeySource {
  set(id: string, key: string): void;
  remove(id: string): void;
  /** False when this computer has no keyring, so that keys last only until the app quits. */
  canPersist(): boolean;
  /** Why some stored keys are missing, if any are. */
  problem(): Problem | null;
}

/** Keys, encrypted by the system's keyring. That may ask for a password, so it is left alone until a key is needed. */
export function createKeyVault(home: string): KeyVault {
  const path = join(home, 'keys.json');
  const unlocked = new Map<string, string | undefined>();
  let keptAside: string | null = null;
  let sealed: Map<string, string> | undefined;
  const stored = (): Map<string, string> => (sealed ??= explainingFaults(home, read));

  function read(): Map<string, string> {
    if (!existsSync(path)) return new Map();
    const text = readFileSync(path, 'utf8');
    try {
      return new Map(Object.entries(sealedSchema.parse(JSON.parse(text))));
    } catch {
      const aside = join(home, `keys.damaged-${Date.now()}.json`);
      renameSync(path, aside);
      keptAside = aside;
      return new Map();
    }
  }

  function store(id: string, cipherText: string | null): void {
    const next = new Map(stored());
    if (cipherText !== null) next.set(id, cipherText);
    else if (!next.delete(id)) return;
    explainingFaults(home, () => writeWhole(path, JSON.stringify(Object.fromEntries(next)), { mode: 0o600 }));
    sealed = next;
  }

  function unlock(id: string): string | undefined {
    const cipherText = stored().get(id);
    if (!cipherText || !canPersist()) return undefined;
    try {
      return safeStorage.decryptString(Buffer.from(cipherText, 'base64'));
    } catch {
      return undefined;
    }
  }

  return {
    canPersist,
    get(id) {
      if (!unlocked.has(id)) unlocked.set(id, unlock(id));
      return unlocked.get(id);
    },
    set(id, key) {
      store(id, canPersist() ? safeStorage.encryptString(key).toString('base64') : null);
      unlocked.set(id, key);
    },
    remove(id) {
      store(id, null);
      unlocked.delete(id);
    },
    problem() {
      if ([...stored().keys()].some((id) => this.get(id) === undefined)) {
        const remedy = 'Unlock the keyring and start Ringside again, or enter them again.';
        return { message: 'Some stored keys could not be decrypted on this computer.', remedy };
      }
      if (!keptAside) return null;
      return {
        message: 'The file of keys was damaged.',
        remedy: `Enter them again. The file is kept as ${keptAside}.`,
      };
    },
  };
}

function canPersist(): boolean {
  if (!safeStorage.isEncryptionAvailable()) return false;
  // Linux's fallback encrypts with a password that is published in Chromium's source.
  return process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text';
}
