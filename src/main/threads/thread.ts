import { join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { type Problem, RingsideError, toProblem } from '../../shared/errors';
import type { Context } from '../context';
import { explainFault } from '../store/faults';

type Methods = Record<string, (...args: never[]) => unknown>;
type Request = { id: number; method: string; args: never[] };
type Response = { id: number; value?: unknown; problem?: Problem };

export interface StoreThread<Api extends Methods> {
  call<Name extends keyof Api & string>(
    method: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>>;
  /** Lets the calls in flight finish first. */
  close(): Promise<void>;
}

/** A worker with its own connection. It starts at the first call, and keeps the program alive only while busy. */
export function storeThread<Api extends Methods>(
  { home, programDir }: Pick<Context, 'home' | 'programDir'>,
  name: string,
): StoreThread<Api> {
  const waiting = new Map<number, (response: Response) => void>();
  let worker: Worker | undefined;
  let nextId = 0;

  function settle(response: Response): void {
    waiting.get(response.id)?.(response);
    waiting.delete(response.id);
    if (waiting.size === 0) worker?.unref();
  }

  function start(): Worker {
    return new Worker(join(programDir, `${name}.worker.js`), { workerData: home, execArgv: [] })
      .on('message', settle)
      .on('error', (error) => {
        worker = undefined;
        for (const id of waiting.keys()) settle({ id, problem: toProblem(error) });
      });
  }

  function call<Result>(method: string, ...args: unknown[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      const id = nextId++;
      worker ??= start();
      worker.postMessage({ id, method, args });
      worker.ref();
      waiting.set(id, ({ value, problem }) =>
        problem ? reject(new RingsideError(problem.message, problem.remedy)) : resolve(value as Result),
      );
    });
  }

  return {
    call,
    async close() {
      if (!worker) return;
      try {
        await call('close');
      } finally {
        const stopping = worker;
        worker = undefined;
        await stopping?.terminate();
      }
    },
  };
}

/** The worker's end of `storeThread`. */
export function serve(home: string, methods: Methods & { close(): unknown }): void {
  parentPort?.on('message', async ({ id, method, args }: Request) => {
    try {
      parentPort?.postMessage({ id, value: await methods[method]?.(...args) } satisfies Response);
    } catch (error) {
      parentPort?.postMessage({ id, problem: toProblem(explainFault(home, error)) } satisfies Response);
    }
  });
}
