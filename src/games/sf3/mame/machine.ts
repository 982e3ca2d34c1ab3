import { type Pair, SCREEN } from '../../../shared/game';
import { NEUTRAL, type Pad } from '../../../shared/pad';
import { decodeMemory, type Memory, WATCH_COMMANDS } from './memory';
import { Misreading } from './misreading';
import { portsOf } from './ports';
import { type Launch, MameProcess } from './process';

export const HANDS_OFF: Pair<Pad> = [NEUTRAL, NEUTRAL];

export interface MameDeadlines {
  /** For MAME to start, or to save or load a state. */
  startMs: number;
  stepMs: number;
}

export const MAME_DEADLINES: Readonly<MameDeadlines> = { startMs: 60_000, stepMs: 10_000 };

export type Write = readonly [address: number, byte: number];

export interface Controls {
  pads?: Pair<Pad>;
  switches?: number;
  /** Made before every frame, since the game writes its own values during one. */
  writes?: readonly Write[];
}

export interface Scene {
  rgb: Uint8Array;
  /** What has sounded since the last frame: left and right in turn, at `SAMPLE_RATE`. It comes in 50 batches a second. */
  sound: Int16Array;
}

/** The arcade machine, which moves only when it is stepped. */
export class Machine {
  /** After the latest step. */
  memory!: Memory;
  /** The slots in which a state has been saved. */
  readonly saved = new Set<number>();

  static async start(launch: Launch, deadlines: MameDeadlines, signal: AbortSignal): Promise<Machine> {
    const machine = new Machine(await MameProcess.start(launch), deadlines);
    await machine.unlessAborted(signal, () => machine.command(WATCH_COMMANDS.join('\n')));
    return machine;
  }

  private constructor(
    private readonly process: MameProcess,
    private readonly deadlines: MameDeadlines,
  ) {}

  get broken(): boolean {
    return this.process.broken;
  }

  /** Plays frames unseen and unheard. */
  async run(frames: number, controls: Controls = {}): Promise<void> {
    this.memory = decodeMemory((await this.process.ask(step(frames, false, controls), this.deadlines.stepMs)).values);
  }

  /** Plays one frame. */
  async show(controls: Controls = {}): Promise<Scene> {
    const { pixels, samples, values } = await this.process.ask(step(1, true, controls), this.deadlines.stepMs);
    this.memory = decodeMemory(values);
    if (pixels.length !== SCREEN.width * SCREEN.height * 4)
      throw new Misreading('the picture has the wrong size', this);
    return { rgb: toRgb(pixels), sound: new Int16Array(new Uint8Array(samples).buffer) };
  }

  /** Plays until `done`, which is asked every `stride` frames, and says whether that came within the limit. */
  async until(done: () => boolean, limit: number, controls?: (turn: number) => Controls, stride = 1): Promise<boolean> {
    for (let turn = 0; turn * stride < limit && !done(); turn++) await this.run(stride, controls?.(turn));
    return done();
  }

  async save(slot: number): Promise<void> {
    await this.command(`save ${slot}`);
    this.saved.add(slot);
  }

  load(slot: number): Promise<void> {
    return this.command(`load ${slot}`);
  }

  reset(): Promise<void> {
    return this.command('reset');
  }

  stop(reason?: Error): Promise<void> {
    return this.process.stop(reason);
  }

  /** Work that fails or is abandoned leaves the game anywhere, so it ends the machine. */
  async unlessAborted<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    const abandon = (): void => void this.stop(signal.reason);
    signal.addEventListener('abort', abandon);
    try {
      signal.throwIfAborted();
      return await work();
    } catch (error) {
      await this.stop();
      throw error;
    } finally {
      signal.removeEventListener('abort', abandon);
    }
  }

  /** MAME obeys during the frames that follow. */
  private async command(text: string): Promise<void> {
    this.process.tell(text);
    this.memory = decodeMemory((await this.process.ask(step(3, false, {}), this.deadlines.startMs)).values);
  }
}

function step(frames: number, shown: boolean, { pads = HANDS_OFF, switches = 0, writes = [] }: Controls): string {
  return ['step', frames, Number(shown), ...portsOf(pads, switches), ...writes.flat()].join(' ');
}

/** From blue, green, red and alpha, four pixels at a time. */
function toRgb(pixels: Buffer): Uint8Array {
  const from = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  // Every byte is about to be written, so none needs clearing.
  const rgb = new Uint8Array(Buffer.allocUnsafeSlow((pixels.length / 4) * 3).buffer);
  const to = new DataView(rgb.buffer);
  for (let read = 0, written = 0, end = rgb.length; written < end; read += 16, written += 12) {
    const second = from.getInt32(read + 4, true);
    const third = from.getInt32(read + 8, true);
    to.setInt32(written, (from.getInt32(read, true) << 8) | ((second >> 16) & 0xff));
    to.setInt32(written + 4, (second << 16) | ((third >> 8) & 0xffff));
    to.setInt32(written + 8, (third << 24) | (from.getInt32(read + 12, true) & 0xffffff));
  }
  return rgb;
}
