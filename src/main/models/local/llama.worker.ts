import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { toProblem } from '../../../shared/errors';
import type { ModelResult } from '../../match/model';
import type { Call, FromWorker, ToWorker } from './protocol';
import type { Sequence } from './sequence';
import { SequencePool } from './sequence-pool';

const pool = new SequencePool((message) => send({ type: 'log', message }));
const fighters = new Map<number, Promise<Sequence>>();
const turns = new Map<number, AbortController>();

giveWayToTheGame();
if (process.parentPort) {
  process.parentPort.on('message', ({ data }) => receive(data));
} else {
  process.on('message', receive);
  // An orderly exit would wait for the batch in progress.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  // Ctrl-C reaches the whole process group, and must end the match as stopped, not as crashed.
  process.on('SIGINT', () => {});
}

function send(message: FromWorker): void {
  if (process.parentPort) process.parentPort.postMessage(message);
  else process.send?.(message);
}

function receive(message: ToWorker): void {
  if (message.type === 'abort') {
    turns.get(message.id)?.abort();
  } else if (message.type === 'close') {
    fighters.get(message.fighter)?.then(
      (sequence) => pool.release(sequence),
      () => {},
    );
    fighters.delete(message.fighter);
  } else {
    const { id } = message;
    answer(id, message).then(
      (result) => send({ type: 'done', id, result }),
      (error) => send({ type: 'failed', id, problem: toProblem(error) }),
    );
  }
}

async function answer(id: number, call: Call): Promise<ModelResult> {
  if (call.type === 'open') {
    const opening = pool.take(call.path, call.gpu);
    fighters.set(id, opening);
    await opening;
    return { usage: null, stop: 'end' };
  }
  const controller = new AbortController();
  turns.set(id, controller);
  try {
    const sequence = await fighters.get(call.fighter);
    if (!sequence) throw new Error('This fighter has left the match.');
    return await sequence.ask(call.turn, controller.signal, (chunk) => send({ type: 'chunk', id, chunk }));
  } finally {
    turns.delete(id);
  }
}

function giveWayToTheGame(): void {
  // Linux keeps a priority for each thread, and llama.cpp's inherit theirs from a pool that is already running.
  const ids = process.platform === 'linux' ? readdirSync('/proc/self/task').map(Number) : [process.pid];
  for (const id of ids) {
    try {
      setPriority(id, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // The thread has ended, or already ranks lower.
    }
  }
}
