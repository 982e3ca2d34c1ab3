import { safeStorage } from 'electron';
import Store from 'electron-store';
import type { KeySource } from '../context';

export interface KeyVault extends KeySource {
  set(id: string, key: string): void;
  remove(id: string): void;
  /** False when this computer has no keyring, so that keys last only until the app quits. */
  canPersist(): boolean;
}

/** Keys, encrypted by the system's keyring. That may ask for a password, so it is left alone until a key is needed. */
export function createKeyVault(home: string): KeyVault {
  const unlocked = new Map<string, string | undefined>();
  let store: Store<Record<string, string>> | undefined;

  // A custom server's id is its URL, which has dots.
  const sealed = (): Store<Record<string, string>> =>
    (store ??= new Store({
      cwd: home,
      name: 'keys',
      accessPropertiesByDotNotation: false,
      clearInvalidConfig: true,
      configFileMode: 0o600,
    }));

  function unlock(id: string): string | undefined {
    const cipherText = sealed().get(id);
    if (!cipherText || !canPersist()) return undefined;
    try {
      return safeStorage.decryptString(Buffer.from(cipherText, 'base64'));
    } catch {
      // Sealed by another computer or user: the provider shows as having no key.
      return undefined;
    }
  }

  function remove(id: string): void {
    if (sealed().has(id)) sealed().delete(id);
    unlocked.delete(id);
  }

  return {
    canPersist,
    remove,
    get(id) {
      if (!unlocked.has(id)) unlocked.set(id, unlock(id));
      return unlocked.get(id);
    },
    set(id, key) {
      if (canPersist()) sealed().set(id, safeStorage.encryptString(key).toString('base64'));
      else remove(id);
      unlocked.set(id, key);
    },
  };
}

function canPersist(): boolean {
  if (!safeStorage.isEncryptionAvailable()) return false;
  // Linux's fallback encrypts with a password that is published in Chromium's source.
  return process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text';
}
