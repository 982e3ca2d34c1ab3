import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import type { Llama, LlamaModel } from 'node-llama-cpp';
import { RingsideError, toProblem } from '../../../shared/errors';
import { Sequence } from './sequence';

const CONTEXT_TOKENS = 4096;
const CONTEXT_STEP_TOKENS = 256;
/** Electron's allocator ends the process when asked for a larger aligned block. On macOS llama.cpp goes around it. */
const LARGEST_CACHE_BYTES = process.versions.electron && process.platform !== 'darwin' ? 2 ** 30 : Infinity;
const MAX_FIGHTERS = 8;

type Library = typeof import('node-llama-cpp');

interface Runtime {
  library: Library;
  llama: Llama;
  threads: number;
}

interface LoadedFile {
  model: LlamaModel;
  free: Sequence[];
  taken: Set<Sequence>;
}

/** Loads each file once, and lends its sequences to fighters. */
export class SequencePool {
  private runtime: Runtime | null = null;
  private readonly files = new Map<string, LoadedFile>();
  private lastLoad: Promise<unknown> = Promise.resolve();

  constructor(private readonly log: (message: string) => void) {}

  /** Loads run in order, so that two fighters on one file find the same copy. */
  take(path: string, gpu: boolean): Promise<Sequence> {
    const taken = this.lastLoad.then(() => this.takeNow(path, gpu));
    this.lastLoad = taken.catch(() => {});
    return taken;
  }

  release(sequence: Sequence): void {
    for (const { taken, free } of this.files.values()) if (taken.delete(sequence)) free.push(sequence);
    this.shareThreads();
  }

  private async takeNow(path: string, gpu: boolean): Promise<Sequence> {
    if ([...this.files.values()].reduce((sum, { taken }) => sum + taken.size, 0) >= MAX_FIGHTERS) {
      throw new RingsideError(`The in-app model serves ${MAX_FIGHTERS} fighters at most.`, 'Wait for a match to end.');
    }
    this.runtime ??= await startRuntime(gpu, this.log);
    const { library, llama, threads } = this.runtime;
    try {
      const file = this.files.get(path) ?? (await this.load(llama, path));
      const sequence = file.free.pop() ?? (await addPair(library, file, threads));
      file.taken.add(sequence);
      this.shareThreads();
      return sequence;
    } catch (error) {
      throw new RingsideError(
        `${basename(path)} could not be loaded: ${toProblem(error).message}`,
        'The file may be incomplete, not a chat model, or too large for this machine. Try a smaller model.',
      );
    }
  }

  private async load(llama: Llama, modelPath: string): Promise<LoadedFile> {
    for (const [path, { model, taken }] of this.files) {
      if (taken.size > 0) continue;
      this.files.delete(path);
      await model.dispose();
    }
    const file: LoadedFile = { model: await llama.loadModel({ modelPath }), free: [], taken: new Set() };
    this.files.set(modelPath, file);
    return file;
  }

  /** The library divides its threads among busy contexts, and only a multiple of their number divides evenly. */
  private shareThreads(): void {
    if (!this.runtime) return;
    const { llama, threads } = this.runtime;
    const inUse = Math.max(1, [...this.files.values()].filter(({ taken }) => taken.size > 0).length);
    llama.maxThreads = Math.max(inUse, threads - (threads % inUse));
  }
}

/** Two sequences of one context are evaluated in the same batches, so neither fighter waits behind the other. */
async function addPair(library: Library, { model, free }: LoadedFile, threads: number): Promise<Sequence> {
  // Without the full cache, a sliding-window model cannot go back to the fixed start of its prompt.
  const shape = { sequences: 2, swaFullCache: true, contextSize: Math.min(CONTEXT_TOKENS, model.trainContextSize) };
  const isTooLarge = async (): Promise<boolean> => {
    const needs = await model.fileInsights.estimateContextResourceRequirementsV2({
      ...shape,
      modelGpuLayers: model.gpuLayers,
    });
    return needs.cpuRam >= LARGEST_CACHE_BYTES;
  };
  while (shape.contextSize > CONTEXT_STEP_TOKENS && (await isTooLarge())) shape.contextSize -= CONTEXT_STEP_TOKENS;
  const context = await model.createContext({ ...shape, threads });
  const next = (): Sequence => new Sequence(new library.LlamaChat({ contextSequence: context.getSequence() }));
  free.push(next());
  return next();
}

async function startRuntime(gpu: boolean, log: (message: string) => void): Promise<Runtime> {
  const library = await import('node-llama-cpp').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new RingsideError(
      'The in-app model needs the package node-llama-cpp, which is not installed.',
      'Run `npm install node-llama-cpp@3.21.1` where Ringside is installed, with --global if Ringside is global.',
    );
  });
  const llama = await library
    .getLlama({
      gpu: gpu && 'auto',
      build: 'never',
      skipDownload: true,
      progressLogs: false,
      logLevel: library.LlamaLogLevel.error,
      logger: (_level, message) => log(message.trim()),
    })
    .catch((error) => {
      throw new RingsideError(
        `llama.cpp does not run on this machine: ${toProblem(error).message}`,
        'Serve the model with Ollama or LM Studio instead.',
      );
    });
  // One core stays free for the game loop.
  const threads = Math.max(1, Math.min(llama.cpuMathCores, availableParallelism() - 1));
  log(`started on ${llama.gpu || 'the processor'} with ${threads} thread(s)`);
  return { library, llama, threads };
}
