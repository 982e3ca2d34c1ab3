import { promisify } from 'node:util';
import { Server, ServerCredentials, status } from '@grpc/grpc-js';
import { ENGINE_SERVICE } from '../../../src/games/sf3/diambra/engine/service';
import { Emulator } from './emulator';

type Method = 'EnvInit' | 'Reset' | 'Step' | 'Close' | 'Shutdown';

export interface ServerOptions {
  bind?: string;
  /** Runs between each call and its reply. It may delay or change the reply, or throw the engine's error. */
  intercept?(method: Method, request, reply): unknown;
}

export type StandInServer = Awaited<ReturnType<typeof serveStandIn>>;

/** The stand-in engine in this process, where a test can reach into its game. */
export async function serveStandIn({ bind = '127.0.0.1:0', intercept }: ServerOptions = {}) {
  const emulator = new Emulator();
  const server = new Server();
  const handle = (method: Method, answer) => async (call, respond) => {
    try {
      const reply = answer(call.request);
      await intercept?.(method, call.request, reply);
      respond(null, reply);
    } catch (error) {
      respond({ code: status.INTERNAL, details: (error as Error).message });
    }
  };
  server.addService(ENGINE_SERVICE, {
    EnvInit: handle('EnvInit', (request) => emulator.init(request)),
    Reset: handle('Reset', (request) => emulator.reset(request)),
    Step: handle('Step', (request) => emulator.step(request)),
    Close: handle('Close', () => emulator.close()),
    Shutdown: handle('Shutdown', () => emulator.close()),
  });
  const port = await promisify(server.bindAsync.bind(server))(bind, ServerCredentials.createInsecure());
  return { address: `127.0.0.1:${port}`, emulator, stop: () => server.forceShutdown() };
}
