import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { openRpc } from '../../threads/rpc';
import type { LlamaApi, LlamaEvents } from './protocol';
import type { Sequence } from './sequence';
import { SequencePool } from './sequence-pool';

const pool = new SequencePool((message) => ringside.$callEvent('log', message));
const fighters = new Map<number, Promise<Sequence>>();
const requests = new Map<number, AbortController>();

const methods: LlamaApi = {
  async open(fighter, path, gpu) {
    const opening = pool.take(path, gpu);
    fighters.set(fighter, opening);
    await opening;
  },
  async release(fighter) {
    const opening = fighters.get(fighter);
    fighters.delete(fighter);
    if (opening) pool.release(await opening);
  },
  async ask(id, fighter, request) {
    const controller = new AbortController();
    requests.set(id, controller);
    try {
      const sequence = await fighters.get(fighter);
      if (!sequence) throw new Error('This fighter has left the match.');
      return await sequence.ask(request, controller.signal, (chunk) => ringside.$callEvent('chunk', id, chunk));
    } finally {
      requests.delete(id);
    }
  },
  abort: (id) => requests.get(id)?.abort(),
};

giveWayToTheGame();
const { parentPort } = process;
const ringside = openRpc<LlamaEvents>(
  parentPort
    ? {
        send: (message) => parentPort.postMessage(message),
        listen: (receive) => parentPort.on('message', ({ data }) => receive(data)),
      }
    : { send: (message) => process.send?.(message), listen: (receive) => process.on('message', receive) },
  methods,
);
if (!parentPort) {
  // An orderly exit would wait for the batch in progress.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  // Ctrl-C reaches the whole process group, and must end the match as stopped, not as crashed.
  process.on('SIGINT', () => {});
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
