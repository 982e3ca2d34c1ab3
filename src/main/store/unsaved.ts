import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { insertMatch } from './insert-match';
import type { PackedMatch } from './packed-match';
import { type Database, inTransaction } from './sql';

/** Finished matches wait here, a file each, while the database cannot take them. */
export function unsavedFolder(home: string): string {
  return join(home, 'unsaved');
}

export function keepUnsaved(home: string, match: PackedMatch): void {
  const path = join(unsavedFolder(home), `${Date.now()}-${encodeURIComponent(match.summary.id)}.json`);
  mkdirSync(unsavedFolder(home), { recursive: true });
  try {
    writeFileSync(`${path}.part`, JSON.stringify(match), { flush: true });
    renameSync(`${path}.part`, path);
  } finally {
    rmSync(`${path}.part`, { force: true });
  }
}

/** Moves waiting matches into the database. One that cannot be moved stays, and its error is returned. */
export function storeUnsaved(db: Database, home: string): unknown[] {
  const folder = unsavedFolder(home);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  return files.sort().flatMap((file) => {
    const path = join(folder, file);
    try {
      inTransaction(db, () => existsSync(path) && insertMatch(db, JSON.parse(readFileSync(path, 'utf8'))));
      rmSync(path, { force: true });
      return [];
    } catch (error) {
      return [error];
    }
  });
}
