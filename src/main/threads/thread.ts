import { join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { RingsideError } from '../../shared/errors';
import { openRpc, type Rpc } from './rpc';

export interface Thread<Api extends object> {
  call: Rpc<Api>['$call'];
  /** Calls the worker's own `close`, if it has one, and ends it. */
  close(): Promise<void>;
}

/**
 * Runs `NAME.worker.ts` from the first call, and again after a crash. It keeps the program alive only while busy.
 * The worker may call `local`.
 */
export function lazyThread<Api extends object>(
  programDir: string,
  name: string,
  workerData?: unknown,
  local: object = {},
): Thread<Api> {
  let current: { worker: Worker; rpc: Rpc<Api>; calls: number } | undefined;

  function start(): NonNullable<typeof current> {
    const worker = new Worker(join(programDir, `${name}.worker.js`), { workerData, execArgv: [] });
    const rpc = openRpc<Api>(
      { send: (message) => worker.postMessage(message), listen: (receive) => worker.on('message', receive) },
      local,
    );
    worker.on('error', (error: Error) => rpc.$close(new RingsideError(error.message)));
    worker.on('exit', () => rpc.$close(new RingsideError(`The ${name} thread has stopped`)));
    return { worker, rpc, calls: 0 };
  }

  return {
    call(method, ...args) {
      if (!current || current.rpc.$closed) current = start();
      const thread = current;
      thread.calls++;
      thread.worker.ref();
      return thread.rpc.$call(method, ...args).finally(() => {
        if (--thread.calls === 0) thread.worker.unref();
      });
    },
    async close() {
      if (!current || current.rpc.$closed) return;
      const { worker, rpc } = current;
      current.calls++;
      current = undefined;
      worker.ref();
      try {
        await rpc.$callRaw({ method: 'close', args: [], optional: true });
      } finally {
        await worker.terminate();
      }
    },
  };
}

/** The worker's end of `lazyThread`. */
export function serve<Local extends object = object>(methods: object): Rpc<Local> {
  return openRpc(
    { send: (message) => parentPort?.postMessage(message), listen: (receive) => parentPort?.on('message', receive) },
    methods,
  );
}
