import { basename, dirname, resolve } from 'node:path';
import { runCheck } from '../../../main/checks';
import type { Context } from '../../../main/context';
import type { Engine, GameRequest, Thorough } from '../../../main/match/game';
import { RingsideError } from '../../../shared/errors';
import type { Check, SelfCheckProgress } from '../../../shared/setup';
import { romFolder } from '../diambra/config';
import { EnginePool, type Pooled, type Slot } from '../pool';
import { MAME } from '../sf3';
import type { VideoLibrary } from '../video/library';
import type { Unknown } from './body';
import { MAME_DEADLINES, Machine, type MameDeadlines, type Scene } from './machine';
import { MameGame, openMatch } from './mame-game';
import { findMame, type Program, placesOfMame } from './program';
import {
  type Installation,
  readReport,
  reportPath,
  requirePass,
  type SelfCheckReport,
  textOf,
  writeReport,
} from './reports';
import { findRom, identifyRom, importedRomPath, importRom, type Rom } from './rom';

export interface SelfCheckRequest {
  signal: AbortSignal;
  onProgress(progress: SelfCheckProgress): void;
}

export interface Mame extends Engine {
  checks(thorough?: Thorough): Promise<Check[]>;
  /** Rejects, with the remedy, unless that is a MAME that will do. */
  checkProgram(path: string): Promise<Program>;
  /** Checks a ROM and copies it into the data folder, where it comes before any other that is found. */
  importRom(path: string): Promise<Rom>;
  /** Runs the self-check, unless this ROM and MAME have passed it. A failure is in the report. */
  selfCheck(request: SelfCheckRequest): Promise<SelfCheckReport>;
  close(): Promise<void>;
}

interface Emulator extends Pooled<Scene> {
  machine: Machine;
  unknown: Unknown;
}

/** Street Fighter III in the user's own MAME. */
export function createMame(
  { home, env, settings }: Pick<Context, 'home' | 'env' | 'settings'>,
  videos: VideoLibrary,
  deadlines: MameDeadlines = MAME_DEADLINES,
): Mame {
  const pool = new EnginePool(slots);
  const closing = new AbortController();
  /** Reports of failure from this run, so that a tournament does not repeat the self-check for each match. */
  const failed = new Set<string>();
  let imports = 0;

  const program = (): Promise<Program> =>
    findMame(env.RINGSIDE_MAME || settings().mamePath, placesOfMame(env), home, env);

  function rom(): Promise<Rom> {
    if (env.RINGSIDE_ROM) return identifyRom(resolve(env.RINGSIDE_ROM));
    return findRom([importedRomPath(home), settings().romPath].filter(Boolean), romFolder(env));
  }

  async function installation(): Promise<Installation> {
    return { program: await program(), rom: await rom() };
  }

  function start({ program, rom }: Installation, signal: AbortSignal): Promise<Machine> {
    return Machine.start({ program: program.path, set: rom.set, romPath: rom.path, home, env }, deadlines, signal);
  }

  /** A change of program or ROM changes the keys, which retires the warm engines. */
  function slots(): Slot<Emulator>[] {
    const { maxEngines, mamePath, romPath } = settings();
    return Array.from({ length: maxEngines }, (_, index) => ({
      key: JSON.stringify([index, mamePath, romPath, imports]),
      independent: false,
      launch,
    }));
  }

  async function launch({ signal, onProgress }: GameRequest): Promise<Emulator> {
    const found = await installation();
    const path = await reportPath(home, found);
    const stored = await readReport(path);
    if (stored && failed.has(path)) requirePass(stored, path);
    onProgress('Starting MAME');
    const machine = await start(found, signal);
    const { unknown } = await machine.unlessAborted(signal, async () => {
      if (stored && !stored.failure) return stored;
      const report = await writeReport(path, found, machine, (progress) => onProgress(describeProgress(progress)));
      if (report.failure) failed.add(path);
      requirePass(report, path);
      return report;
    });
    return {
      machine,
      unknown: new Set(unknown),
      get broken() {
        return machine.broken;
      },
      prepare(request) {
        request.onProgress('Choosing the characters');
        return openMatch(machine, request);
      },
      stop: () => machine.stop(),
    };
  }

  async function selfCheck(request: SelfCheckRequest): Promise<SelfCheckReport> {
    const signal = AbortSignal.any([request.signal, closing.signal]);
    const found = await installation();
    const path = await reportPath(home, found);
    const stored = await readReport(path);
    if (stored && !stored.failure) return stored;
    const machine = await start(found, signal);
    const report = await machine.unlessAborted(signal, () => writeReport(path, found, machine, request.onProgress));
    await machine.stop();
    return report;
  }

  function checks(thorough?: Thorough): Promise<Check[]> {
    const [findingProgram, findingRom] = [program(), rom()];
    return Promise.all([
      runCheck('mame', 'MAME', async () => {
        const { version, path } = await findingProgram;
        return `Version ${version} is at ${path}.`;
      }),
      runCheck('rom', 'ROM', async () => {
        const { path, revision } = await findingRom;
        return `${basename(path)} in ${dirname(path)} is 3rd Strike, revision ${revision}.`;
      }),
      selfCheckResult(
        Promise.all([findingProgram, findingRom]).catch(() => null),
        thorough,
      ),
    ]);
  }

  async function selfCheckResult(finding: Promise<[Program, Rom] | null>, thorough?: Thorough): Promise<Check> {
    let shared: Pick<Check, 'report'> = {};
    const check = await runCheck('self-check', 'Self-check', async () => {
      const found = await finding;
      if (!found) throw new RingsideError('It cannot run without MAME and the ROM.', 'Set those up first.');
      const path = await reportPath(home, { program: found[0], rom: found[1] });
      const onProgress = (progress: SelfCheckProgress): void => thorough?.onProgress(describeProgress(progress));
      const report = await (thorough ? selfCheck({ ...thorough, onProgress }) : readReport(path));
      if (!report) return 'It will run once, before the first match.';
      shared = { report: textOf(report) };
      requirePass(report, path);
      if (report.unknown.length === 0) return 'The game responded as expected.';
      return `The game can be played, but these could not be read: ${report.unknown.join(', ')}.`;
    });
    return { ...check, ...shared };
  }

  return {
    id: MAME.id,
    rulesVersion: MAME.rulesVersion,
    capacity: () => settings().maxEngines,
    async open(request) {
      const { engine, opening, release } = await pool.lease(request);
      const { machine, unknown } = engine;
      const video = videos.record(request.matchId);
      try {
        return new MameGame({ machine, unknown, opening, release, video }, request);
      } catch (error) {
        await Promise.all([video?.finish(), release()]);
        throw error;
      }
    },
    checks,
    selfCheck,
    checkProgram: (path) => findMame(path, [], home, env),
    async importRom(path) {
      const imported = await importRom(path, home);
      imports++;
      return imported;
    },
    close() {
      closing.abort();
      return pool.close();
    },
  };
}

function describeProgress({ doing, step, steps }: SelfCheckProgress): string {
  return `Checking the game, once only (${step} of ${steps}): ${doing.toLowerCase()}`;
}
