import { fork } from 'node:child_process';

export interface WorkerListeners {
  onMessage(message: unknown): void;
  /** Told once the process is gone, for whatever reason. */
  onExit(cause: string): void;
}

export interface WorkerProcess {
  send(message: object): void;
  kill(): void;
}

/** Starts a script in a process of its own. */
export type Fork = (script: string, listeners: WorkerListeners) => WorkerProcess;

export const forkNode: Fork = (script, { onMessage, onExit }) => {
  // llama.cpp prints on its own, and standard output may have been promised to --json.
  const child = fork(script, { execArgv: [], stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  child.on('message', onMessage);
  child.on('exit', (code, signal) => onExit(signal ?? `exit status ${code}`));
  child.on('error', (error) => onExit(error.message));
  return { send: (message) => child.send(message), kill: () => child.kill('SIGKILL') };
};
