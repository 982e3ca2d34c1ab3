import { appendFileSync, existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

const LARGEST_BYTES = 1_000_000;

export interface LogFile {
  path: string;
  write(message: string): void;
  tail(lines: number): string[];
}

/** Two files of a megabyte at most. Lines are few, and are written at once so that a crash keeps them. */
export function openLogFile(home: string): LogFile {
  const path = join(home, 'ringside.log');
  return {
    path,
    write(message) {
      try {
        if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_BYTES) renameSync(path, `${path}.old`);
        appendFileSync(path, `${new Date().toISOString()} ${message.replace(/\p{Cc}+/gu, ' ')}\n`);
      } catch {
        // A full disk is reported by whatever had something to store.
      }
    },
    tail: (lines) => (existsSync(path) ? readFileSync(path, 'utf8').trimEnd().split('\n').slice(-lines) : []),
  };
}
