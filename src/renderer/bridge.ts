import { RingsideError } from '../shared/errors';
import type { Bridge, ChannelArgs, ChannelName, ChannelResult, EventMessage, Events } from '../shared/ipc/contract';
import { FRAMES_PER_RECEIPT } from '../shared/ipc/receipts';

declare global {
  interface Window {
    ringside: Bridge;
  }
}

/** A channel without arguments takes none. */
export type ArgsOf<Name extends ChannelName> =
  undefined extends ChannelArgs<Name> ? [args?: ChannelArgs<Name>] : [args: ChannelArgs<Name>];

const listeners = new Map<keyof Events, Set<(payload: never) => void>>();

const connected = new Promise<void>((resolve) => {
  window.addEventListener('message', ({ source, data, ports: [port] }) => {
    if (source !== window || data !== 'ringside-port' || !port) return;
    let frames = 0;
    port.onmessage = ({ data: [name, payload] }: MessageEvent<EventMessage>) => {
      if (name === 'watch.frame' && ++frames % FRAMES_PER_RECEIPT === 0) port.postMessage(null);
      for (const listener of listeners.get(name) ?? []) listener(payload as never);
    };
    resolve();
  });
  window.ringside.connect();
});

/** Rejects with a RingsideError. */
export async function invoke<Name extends ChannelName>(
  name: Name,
  ...[args]: ArgsOf<Name>
): Promise<ChannelResult<Name>> {
  await connected;
  const answer = await window.ringside.invoke(name, args);
  if (!answer.ok) throw new RingsideError(answer.problem.message, answer.problem.remedy);
  return answer.value as ChannelResult<Name>;
}

/** Returns the way to unsubscribe. */
export function onEvent<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
  const named = listeners.get(name) ?? new Set();
  listeners.set(name, named.add(listener));
  return () => void named.delete(listener);
}

export function pathOfFile(file: File): string {
  return window.ringside.pathOfFile(file);
}
