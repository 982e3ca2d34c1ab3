import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { z } from 'zod';
import { RingsideError } from '../../shared/errors';
import type { Entry, ProgramSpec } from '../../shared/fighter';
import { bareSpec, parseSpec } from '../../shared/fighter-spec';
import { entrySchema } from '../../shared/schemas';
import type { ProgramLauncher } from '../agents/program-agent';
import type { Context } from '../context';
import { writeWhole } from '../write-whole';
import { ProgramProcess } from './program-process';

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';
const INTERPRETERS: Readonly<Record<string, string>> = { '.py': PYTHON, '.js': 'node', '.mjs': 'node', '.ts': 'node' };

interface Deps extends Pick<Context, 'home' | 'env' | 'log'> {
  /** The user types every command, as in a terminal. Otherwise only those that were added may run. */
  commandsAreTyped?: boolean;
  models: { redact(text: string): string };
}

export interface Programs extends ProgramLauncher {
  added(): Entry[];
  /** Only ever with what the user has agreed to in a native dialog. */
  add(entries: readonly Entry[]): void;
  remove(entry: Entry): void;
}

const isSame = (a: Entry, b: Entry): boolean => bareSpec(a.spec) === bareSpec(b.spec) && a.folder === b.folder;

export function createPrograms({ home, env, log, models, commandsAreTyped }: Deps): Programs {
  // Not in the settings, which a page can change.
  const path = join(home, 'programs.json');
  const added = (): Entry[] =>
    existsSync(path) ? z.array(entrySchema).parse(JSON.parse(readFileSync(path, 'utf8'))) : [];
  const others = (entries: readonly Entry[]): Entry[] =>
    added().filter((own) => !entries.some((entry) => isSame(own, entry)));

  return {
    added,
    add(entries) {
      const commands = entries.map(({ spec, folder }) => ({ spec: bareSpec(spec), folder }));
      const fresh = commands.filter((entry, place) => commands.findIndex((other) => isSame(entry, other)) === place);
      writeWhole(path, JSON.stringify([...others(fresh), ...fresh]));
    },
    remove: (entry) => writeWhole(path, JSON.stringify(others([entry]))),
    start(entry, listener) {
      if (!commandsAreTyped && !added().some((own) => isSame(own, entry))) {
        throw new RingsideError('This program has not been added.', 'Choose "Add a program" in the list of fighters.');
      }
      const { words } = parseSpec(entry.spec) as ProgramSpec;
      return new ProgramProcess({ words, folder: entry.folder, env, log, redact: models.redact }, listener);
    },
  };
}

/** The fighter that runs this file, in its own folder. */
export function programAt(path: string): Entry {
  const interpreter = INTERPRETERS[extname(path).toLowerCase()];
  const name = basename(path);
  const file = interpreter && !name.startsWith('-') ? name : `./${name}`;
  const quote = /["]/.test(file) ? "'" : /[\s']/.test(file) ? '"' : '';
  return { spec: `program:${interpreter ? `${interpreter} ` : ''}${quote}${file}${quote}`, folder: dirname(path) };
}
