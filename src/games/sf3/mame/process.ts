import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { copyFile, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { RingsideError } from '../../../shared/errors';
import bridge from './bridge.lua?raw';
import { createRunFolder } from './folders';
import { type Env, mameEnv } from './program';

export const SAMPLE_RATE = 48_000;

/** No window, no devices, no settings of the user's, and no NVRAM, which would override the ROM. */
const OPTIONS =
  `-noreadconfig -video none -sound none -samplerate ${SAMPLE_RATE} -nothrottle -frameskip 0 -skip_gameinfo
  -keyboardprovider none -mouseprovider none -joystickprovider none -lightgunprovider none -nosnapbilinear -noplugins
  -nonvram_save -rompath . -homepath . -cfg_directory cfg -nvram_directory nvram -state_directory states
  -autoboot_delay 0 -autoboot_script bridge.lua`.split(/\s+/);
/** The lengths of a reply's three parts. */
const HEADER_BYTES = 12;
/** Room for a picture and its sound, many times over. */
const REPLY_BYTES = 2 ** 21;
const KEPT_OUTPUT = 400;
const TRY_AGAIN = 'Start the match again. If it keeps happening, check that MAME runs on its own, or install it again.';

export interface Launch {
  program: string;
  /** MAME's name for the ROM's revision. */
  set: string;
  romPath: string;
  /** The data folder. */
  home: string;
  env: Env;
}

/** Its bytes last only until the next question. */
export interface Reply {
  pixels: Buffer;
  samples: Buffer;
  values: Buffer;
}

/** A running MAME and the link to its script. It works in a folder of its own, which goes when it does. */
export class MameProcess {
  private failure: Error | null = null;
  private waiting: { resolve(reply: Reply): void; reject(error: Error): void } | null = null;
  private readonly reply = Buffer.alloc(REPLY_BYTES);
  private received = 0;
  private output = '';
  private readonly sockets = new Set<Socket>();
  private readonly ended: Promise<void>;

  static async start({ program, set, romPath, home, env }: Launch): Promise<MameProcess> {
    const cwd = await createRunFolder(home);
    // MAME looks for the set's own name, and would also pick up whatever lay beside the user's zip.
    await Promise.all([copyFile(romPath, join(cwd, `${set}.zip`)), writeFile(join(cwd, 'bridge.lua'), bridge)]);
    const server = createServer({ noDelay: true }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const token = randomUUID();
    const link = { RINGSIDE_PORT: String((server.address() as AddressInfo).port), RINGSIDE_TOKEN: token };
    const child = spawn(program, [set, ...OPTIONS], {
      cwd,
      env: { ...mameEnv(env, cwd), ...link },
      windowsHide: true,
      // Out of reach of Ctrl-C, which is Ringside's to handle.
      detached: process.platform !== 'win32',
    });
    return new MameProcess(child, server, token, cwd);
  }

  private constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    server: Server,
    token: string,
    folder: string,
  ) {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (this.output = (this.output + text).slice(-KEPT_OUTPUT)));
    child.stdin.on('error', () => {});
    server.on('connection', (socket) => this.admit(socket, token, server));
    this.ended = once(child, 'exit')
      .then(
        ([status, signal]) => `MAME ended unexpectedly (${signal ?? `status ${status}`}).${this.lastWords()}`,
        (error) => `MAME could not be started: ${error.message}.`,
      )
      .then(async (message) => {
        this.fail(new RingsideError(message, TRY_AGAIN));
        server.close();
        for (const socket of this.sockets) socket.destroy();
        await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
      });
  }

  get broken(): boolean {
    return this.failure !== null;
  }

  tell(command: string): void {
    this.child.stdin.write(`${command}\n`);
  }

  /** One at a time. A MAME that misses the deadline is ended. */
  async ask(command: string, deadlineMs: number): Promise<Reply> {
    if (this.failure) throw this.failure;
    const frozen = (): void =>
      this.fail(new RingsideError(`MAME did not answer within ${deadlineMs / 1000} seconds.`, TRY_AGAIN));
    const timer = setTimeout(frozen, deadlineMs);
    try {
      return await new Promise<Reply>((resolve, reject) => {
        this.waiting = { resolve, reject };
        this.tell(command);
      });
    } finally {
      clearTimeout(timer);
    }
  }

  stop(reason: Error = new RingsideError('MAME was stopped.')): Promise<void> {
    this.fail(reason);
    return this.ended;
  }

  /** MAME has nothing to save, and heeds no gentler signal while its script waits. */
  private fail(error: Error): void {
    this.failure ??= error;
    this.waiting?.reject(this.failure);
    this.child.stdin.destroy();
    this.child.kill('SIGKILL');
  }

  /** Any program on this computer can connect, so MAME first sends the token that only it was given. */
  private admit(socket: Socket, token: string, server: Server): void {
    this.sockets.add(socket.on('error', () => {}));
    const greet = (): void => {
      const greeting: Buffer | null = socket.read(token.length);
      if (!greeting) return;
      socket.off('readable', greet);
      if (greeting.toString() !== token) return void socket.destroy();
      server.close();
      socket.on('data', (chunk: Buffer) => this.receive(chunk)).resume();
    };
    socket.on('readable', greet);
  }

  private receive(chunk: Buffer): void {
    const { reply } = this;
    this.received += chunk.copy(reply, this.received);
    if (this.received < HEADER_BYTES) return;
    const samplesAt = HEADER_BYTES + reply.readUInt32LE(0);
    const valuesAt = samplesAt + reply.readUInt32LE(4);
    const end = valuesAt + reply.readUInt32LE(8);
    if (this.received < end) return;
    this.received = 0;
    this.waiting?.resolve({
      pixels: reply.subarray(HEADER_BYTES, samplesAt),
      samples: reply.subarray(samplesAt, valuesAt),
      values: reply.subarray(valuesAt, end),
    });
  }

  private lastWords(): string {
    const line = this.output.trim().split('\n').at(-1);
    return line ? ` Its last words were: ${line.trim()}` : '';
  }
}
