import { writeFileSync } from 'node:fs';
import { writeFileSync as replaceFile } from 'atomically';

/** Afterwards the file holds all of the data or, if this throws, what it held before. */
export function writeWhole(
  path: string,
  data: string | Uint8Array,
  options?: { mode?: number; fsync?: boolean },
): void {
  // The library's own write takes a short one, on a nearly full disk, for a success.
  replaceFile(path, undefined, { ...options, tmpCreated: (draft) => writeFileSync(draft, data) });
}
