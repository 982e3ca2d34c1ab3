import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../shared/ipc/contract';

// Events and frames travel on a port of their own, which spares them a copy across the context bridge.
ipcRenderer.on('port', ({ ports }) => window.postMessage('ringside-port', '*', ports));

contextBridge.exposeInMainWorld('ringside', {
  invoke: (name, args) => ipcRenderer.invoke('invoke', name, args),
  connect: () => ipcRenderer.send('connect'),
  pathOfFile: (file) => webUtils.getPathForFile(file),
} satisfies Bridge);
