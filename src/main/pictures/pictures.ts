import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { RingsideError } from '../../shared/errors';
import type { GameFrame } from '../../shared/game';
import type { Context } from '../context';
import type { Picture, PictureEncoder } from '../match/game';

interface Waiter {
  resolve(picture: Picture): void;
  reject(error: Error): void;
}

/** The worker answers in order, so the oldest waiter owns the next picture. */
interface Thread {
  worker: Worker;
  waiters: Waiter[];
}

interface ClosablePictureEncoder extends PictureEncoder {
  close(): Promise<void>;
}

/** Turns frames into JPEGs on a thread that starts at first use, and again after a crash. */
export function createPictureEncoder({ programDir }: Pick<Context, 'programDir'>): ClosablePictureEncoder {
  let current: Thread | null = null;

  function start(): Thread {
    const worker = new Worker(join(programDir, 'pictures.worker.js'));
    const thread: Thread = { worker, waiters: [] };
    const fail = (reason: string): void => {
      if (current === thread) current = null;
      const error = new RingsideError(
        `The picture of the game could not be drawn: ${reason}.`,
        'Start the match again, or give this fighter the text view.',
      );
      for (const waiter of thread.waiters.splice(0)) waiter.reject(error);
    };
    worker.on('message', (bytes: Uint8Array) => {
      thread.waiters.shift()?.resolve({ bytes, mediaType: 'image/jpeg' });
      if (thread.waiters.length === 0) worker.unref();
    });
    worker.on('error', (error: Error) => fail(error.message));
    worker.on('exit', () => fail('its thread has stopped'));
    return thread;
  }

  return {
    encode(frame: GameFrame): Promise<Picture> {
      return new Promise((resolve, reject) => {
        current ??= start();
        current.worker.postMessage(frame);
        current.waiters.push({ resolve, reject });
        current.worker.ref();
      });
    },
    async close(): Promise<void> {
      await current?.worker.terminate();
    },
  };
}
