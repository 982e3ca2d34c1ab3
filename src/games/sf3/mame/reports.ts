import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { writeFile } from 'atomically';
import { z } from 'zod';
import { RingsideError } from '../../../shared/errors';
import type { SelfCheckProgress } from '../../../shared/setup';
import { mameFolder } from './folders';
import type { Machine } from './machine';
import { WATCH_COMMANDS } from './memory';
import { Misreading } from './misreading';
import type { Program } from './program';
import { digestOf, type Rom } from './rom';
import { OPTIONAL_FIELDS, selfCheck } from './self-check';

/** Raised whenever the self-check or the way through the menus changes, so that it runs again. */
const SELF_CHECK_VERSION = 2;

const reportSchema = z.object({
  mame: z.string(),
  set: z.string(),
  system: z.string(),
  unknown: z.array(z.enum(OPTIONAL_FIELDS)),
  failure: z.object({ doing: z.string(), message: z.string(), remedy: z.string(), memory: z.unknown() }).nullable(),
});

/** What the self-check found. It holds no game code and no path, so it is safe to share. */
export type SelfCheckReport = z.infer<typeof reportSchema>;

export interface Installation {
  program: Program;
  rom: Rom;
}

export async function reportPath(home: string, { program, rom }: Installation): Promise<string> {
  const subject = [SELF_CHECK_VERSION, WATCH_COMMANDS, program, await digestOf(rom)];
  const key = createHash('sha256').update(JSON.stringify(subject)).digest('hex').slice(0, 16);
  return mameFolder(home, `self-check-${key}.json`);
}

/** Null when the self-check has yet to run. */
export function readReport(path: string): Promise<SelfCheckReport | null> {
  return readFile(path, 'utf8')
    .then((text) => reportSchema.parse(JSON.parse(text)))
    .catch(() => null);
}

/** Runs the self-check. A MAME that dies or is stopped says nothing about the game, so it leaves no report. */
export async function writeReport(
  path: string,
  { program, rom }: Installation,
  machine: Machine,
  onProgress: (progress: SelfCheckProgress) => void,
): Promise<SelfCheckReport> {
  const system = `${process.platform} ${process.arch}`;
  const report: SelfCheckReport = { mame: program.version, set: rom.set, system, unknown: [], failure: null };
  let doing = '';
  try {
    report.unknown = await selfCheck(machine, (progress) => {
      doing = progress.doing;
      onProgress(progress);
    });
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    report.failure = { doing, message: error.message, remedy: error.remedy ?? '', memory: error.memory };
  }
  await writeFile(path, textOf(report));
  return report;
}

export function textOf(report: SelfCheckReport): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}

export function requirePass({ failure }: SelfCheckReport, path: string): void {
  if (failure) throw new RingsideError(failure.message, `${failure.remedy} The report to copy is ${path}.`);
}
