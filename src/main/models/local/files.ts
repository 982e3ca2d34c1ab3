import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { toProblem } from '../../../shared/errors';
import { ModelError } from '../../match/model';

const MAGIC = 'GGUF';

export function partialPath(target: string): string {
  return `${target}.part`;
}

/** Null unless the path is a file that we can reach. */
export function sizeOf(path: string): number | null {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : null;
  } catch {
    return null;
  }
}

export async function requireGguf(path: string): Promise<void> {
  const start = await readStart(path).catch((error) => {
    throw new ModelError('permanent', `${path} cannot be read: ${toProblem(error).message}`, {
      remedy: 'Check its permissions.',
    });
  });
  if (start === MAGIC) return;
  throw new ModelError('permanent', `${path} is not a GGUF file.`, {
    remedy: 'Choose a chat model in GGUF format. Safetensors and other formats must be converted first.',
  });
}

async function readStart(path: string): Promise<string> {
  const file = await open(path);
  try {
    return (await file.read(Buffer.alloc(MAGIC.length))).buffer.toString();
  } finally {
    await file.close();
  }
}
