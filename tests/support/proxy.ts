import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { tempFolder } from './environment';

function makeCertificates() {
  const cwd = tempFolder();
  const make = (name, ...more) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', `${name}.key`];
    execFileSync('openssl', ['req', '-x509', ...key, '-subj', `/CN=${name}`, '-out', `${name}.pem`, ...more], {
      cwd,
      stdio: 'pipe',
    });
  };
  make('authority');
  make('server', '-CA', 'authority.pem', '-CAkey', 'authority.key', '-addext', 'subjectAltName=DNS:localhost');
  const [key, cert] = ['key', 'pem'].map((ending) => readFileSync(join(cwd, `server.${ending}`)));
  return { authority: join(cwd, 'authority.pem'), key, cert };
}

/** A company's proxy: it wants a password, and opens every tunnel with a certificate from its own authority. */
export async function startProxy() {
  const { authority, ...identity } = makeCertificates();
  const ports = new Map<string, number>();
  const server = createServer().on('connect', ({ url, headers }, socket) => {
    socket.on('error', () => {});
    const port = ports.get(url);
    if (!port || headers['proxy-authorization'] !== `Basic ${btoa('me:hunter2')}`) {
      return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    }
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const [client, origin] = [new TLSSocket(socket, { isServer: true, ...identity }), connect(port, '127.0.0.1')];
    client.pipe(origin).pipe(client);
    client.on('error', () => {}).on('close', () => origin.destroy());
    origin.on('error', () => client.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    /** The file of the authority's certificate. */
    authority,
    url: `http://me:hunter2@127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** An HTTPS address for a test's plain server. It works only through the proxy, since that server speaks no TLS. */
    behind(plainUrl: string) {
      const { port } = new URL(plainUrl);
      ports.set(`localhost:${port}`, Number(port));
      return plainUrl.replace('http://127.0.0.1', 'https://localhost');
    },
    close: () => void server.close(),
  };
}
