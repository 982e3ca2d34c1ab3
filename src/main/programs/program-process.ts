import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { ProgramListener, RunningProgram } from '../agents/program-agent';
import type { Context } from '../context';

const LONGEST_LINE = 100_000;
const MOST_ERROR_MEGABYTES = 16;
const ERROR_CHARACTERS = { logged: 64_000, quoted: 600 };
/** Standard error is read in sips, so that a flood of it cannot make the game late. */
const ERROR_READ_GAP_MS = 5;
/** Time to save what it has learned. */
const GRACE_MS = 2000;
const HAS_GROUPS = process.platform !== 'win32';

export interface Launch extends Pick<Context, 'env' | 'log'> {
  words: readonly string[];
  folder: string | undefined;
  redact(text: string): string;
}

/** One run of a user's program. It and all that it starts end with `close`, or with Ringside. */
export class ProgramProcess implements RunningProgram {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<void>;
  private readonly endWatch: () => void;
  private unfinishedLine = '';
  /** Since its last line with anything in it. */
  private blankCharacters = 0;
  private errorTail = '';
  private errorCharacters = 0;

  constructor(
    private readonly launch: Launch,
    private readonly listener: ProgramListener,
  ) {
    const [command = '', ...args] = launch.words;
    // Python would otherwise hold its answers in a buffer.
    const env = { PYTHONUNBUFFERED: '1', PYTHONUTF8: '1', ...launch.env };
    const child = spawn(command, args, { cwd: launch.folder, env, detached: HAS_GROUPS, windowsHide: true });
    this.child = child;
    this.endWatch = watchOver(child.pid);
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.hearError(text));
    this.exited = new Promise((resolve) => {
      child.on('error', (error) => {
        listener.onFault(`could not be started (${error.message})`, 'Check the command and its folder.');
        resolve();
      });
      // What it started may hold its output open.
      child.on('exit', () => this.kill());
      child.on('close', (status, signal) => {
        listener.onFault(`ended with ${signal ?? `status ${status}`}`, 'It must read its input until that closes.');
        resolve();
      });
    });
  }

  get errors(): string {
    return this.launch.redact(this.errorTail).slice(-ERROR_CHARACTERS.quoted).trim();
  }

  write(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  kill(): void {
    const { pid, stdout, stderr } = this.child;
    try {
      if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
    setTimeout(() => [stdout.destroy(), stderr.destroy()], GRACE_MS).unref();
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    const timer = setTimeout(() => this.kill(), GRACE_MS);
    await this.exited;
    clearTimeout(timer);
    this.endWatch();
  }

  private hear(text: string): void {
    const lines = (this.unfinishedLine + text).split('\n');
    this.unfinishedLine = lines.pop() ?? '';
    for (const line of lines) {
      const isBlank = line.trim() === '';
      this.blankCharacters = isBlank ? this.blankCharacters + line.length + 1 : 0;
      if (!isBlank) this.listener.onLine(this.launch.redact(line));
    }
    if (this.blankCharacters + this.unfinishedLine.length > LONGEST_LINE) {
      this.unfinishedLine = '';
      this.listener.onFault('flooded its output', 'Write one line for each answer, and end it with a line break.');
    }
  }

  private hearError(text: string): void {
    const { stderr } = this.child;
    if (this.errorCharacters < ERROR_CHARACTERS.logged)
      this.launch.log(`${this.launch.words.join(' ')}: ${text.trimEnd()}`);
    this.errorCharacters += text.length;
    // Twice what is quoted, so that a key at the cut is still whole when it is hidden.
    this.errorTail = (this.errorTail + text).slice(-2 * ERROR_CHARACTERS.quoted);
    if (this.errorCharacters > MOST_ERROR_MEGABYTES * 1e6) {
      this.listener.onFault(`wrote over ${MOST_ERROR_MEGABYTES} MB to standard error`, 'Have it log less.');
    } else if (text.length > ERROR_CHARACTERS.quoted) {
      stderr.pause();
      setTimeout(() => stderr.resume(), ERROR_READ_GAP_MS);
    }
  }
}

/** Ends the group once our end of a pipe closes, even after `kill -9`. On Windows, children end with their parent. */
function watchOver(pid: number | undefined): () => void {
  if (pid === undefined || !HAS_GROUPS) return () => {};
  const script = `read _; kill -9 -${pid}`;
  const watcher = spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  watcher.on('error', () => {});
  return () => watcher.kill('SIGKILL');
}
