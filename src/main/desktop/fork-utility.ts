import { utilityProcess } from 'electron';
import type { Fork } from '../models/local/fork';

/** The packaged app cannot run as plain Node, which `child_process.fork` needs. */
export const forkUtility: Fork = (script, { onMessage, onExit }) => {
  const child = utilityProcess.fork(script, [], { serviceName: 'Ringside model', stdio: 'ignore' });
  child.on('message', onMessage);
  child.on('exit', (code) => onExit(`exit status ${code}`));
  return {
    send: (message) => child.postMessage(message),
    kill() {
      // Electron ignores a kill that comes before the process has started.
      if (!child.kill()) child.once('spawn', () => child.kill());
    },
  };
};
