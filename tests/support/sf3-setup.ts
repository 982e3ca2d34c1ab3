// What a user brings to Street Fighter, made up: a ROM, and an account on a login server of our own.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

export const FAKE_ROM = Buffer.from('PK\u0003\u0004 no game is in here');
export const ROM_ENV = { RINGSIDE_ROM_SHA256: createHash('sha256').update(FAKE_ROM).digest('hex') };
export const ACCOUNT = { username: 'ken@example.com', password: 'shoryu-reppa-1', token: 'token-9d41c7' };

/** Puts the ROM and the token where `testEnv(home)` looks for them. */
export function equip(home: string, token = ACCOUNT.token) {
  mkdirSync(join(home, 'roms'), { recursive: true });
  writeFileSync(join(home, 'roms', 'sfiii3n.zip'), FAKE_ROM);
  writeFileSync(join(home, 'credentials'), token, { mode: 0o600 });
  return home;
}

export async function serveHttp(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, url: `http://${host}`, close: () => server.close().closeAllConnections() };
}

export function startLoginServer() {
  return serveHttp(async (request, response) => {
    if (request.url === '/user') {
      return response.writeHead(request.headers.authorization === `Token ${ACCOUNT.token}` ? 200 : 401).end('{}');
    }
    const { username, password } = (await json(request)) as typeof ACCOUNT;
    const known = username === ACCOUNT.username && password === ACCOUNT.password;
    response.writeHead(known ? 200 : 400).end(JSON.stringify(known ? { token: ACCOUNT.token } : {}));
  });
}

/** Just enough of Docker's API for the checks and a pull. It has no image until `finishPull` is called. */
export async function startFakeDocker(info = {}) {
  let pulled = false;
  let endPull = (_error?: string) => {};
  const server = await serveHttp((request, response) => {
    const { pathname } = new URL(request.url!, server.url);
    const send = (event: object) => response.write(`${JSON.stringify(event)}\r\n`);
    if (pathname === '/info') return response.end(JSON.stringify({ ServerVersion: '27.0', OSType: 'linux', ...info }));
    if (pathname !== '/images/create') return response.writeHead(pulled ? 200 : 404).end('{}');
    send({ id: 'a', status: 'Downloading', progressDetail: { current: 50e6, total: 100e6 } });
    send({ id: 'b', status: 'Downloading', progressDetail: { current: 70e6, total: 200e6 } });
    endPull = (error) => {
      pulled = !error;
      send(error ? { error } : { id: 'a', status: 'Download complete', progressDetail: {} });
      response.end();
    };
  });
  return { env: { DOCKER_HOST: `tcp://${server.host}` }, finishPull: (error?: string) => endPull(error), ...server };
}
