import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { toProblem, UsageError } from '../../shared/errors';
import { MAX_PROMPT_CHARACTERS, type PromptVersion } from '../../shared/fighter';
import { formatCount } from '../../shared/format';
import { MAX_NAME_CHARACTERS, MAX_PROMPT_FILE_BYTES } from '../../shared/prompts/library';

/** The label is the file's name. */
export async function readPromptFile(path: string): Promise<PromptVersion> {
  const bytes = await buffer(createReadStream(path, { end: MAX_PROMPT_FILE_BYTES })).catch((error: unknown) => {
    throw new UsageError(`${path} cannot be read: ${toProblem(error).message}.`, 'Choose a text file.');
  });
  const source = legacyHookDecode(bytes);
  if (source.length > MAX_PROMPT_CHARACTERS) {
    throw new UsageError(`${path} holds more than ${formatCount(MAX_PROMPT_CHARACTERS)} characters.`, 'Shorten it.');
  }
  if (source.includes('\0') || source.includes('\uFFFD')) {
    throw new UsageError(`${path} is not UTF-8 text.`, 'Save it as plain text, in UTF-8.');
  }
  return { label: parse(path).name.slice(0, MAX_NAME_CHARACTERS), source };
}
