import { RingsideError } from '../../../../shared/errors';
import type { Deadlines } from '../config';
import { EngineClient } from './client';
import { Engine } from './engine';
import { engineFailure } from './failures';

const HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:]+\]):(\d{1,5})$/i;

/** Connects to an engine that already runs, here or on another machine. */
export async function connectEngine(address: string, deadlines: Deadlines, signal?: AbortSignal): Promise<Engine> {
  const port = Number(HOST_AND_PORT.exec(address)?.[1]);
  if (!(port > 0 && port <= 65_535)) {
    throw new RingsideError(
      `“${address}” is not an engine's address.`,
      'Write each as host:port, such as 127.0.0.1:50051, with spaces between them.',
    );
  }
  // Without the scheme, gRPC would take a host named `unix` for one.
  const client = new EngineClient(`dns:${address}`);
  if (await client.connect(deadlines.connectMs, signal)) return new Engine(client, deadlines, null);
  client.close();
  const { message, remedy } = engineFailure('unreachable', '');
  throw new RingsideError(`${address}: ${message}`, remedy);
}
