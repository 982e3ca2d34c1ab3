import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CATALOGUE } from '../../src/shared/local-models';

export type HubFault = 'stall' | 'cut' | 'corrupt' | 'endless' | 'ignore-range' | 'refuse' | 'unlisted';

/** Hugging Face's listing and redirected download, with the same content under every catalogue name. */
export async function startFakeHub(content: Buffer) {
  const lfs = { oid: createHash('sha256').update(content).digest('hex'), size: content.length };
  const server = createServer((request, response) => {
    const { fault } = hub;
    const listed = CATALOGUE.find(({ repository }) => request.url === `/api/models/${repository}/tree/main`);
    if (listed) {
      const files = fault === 'unlisted' ? [] : [{ path: listed.file, lfs }];
      return response.end(JSON.stringify([{ path: 'README.md' }, ...files]));
    }
    if (CATALOGUE.some(({ repository, file }) => request.url === `/${repository}/resolve/main/${file}`)) {
      return response.writeHead(302, { location: '/blob' }).end();
    }
    if (request.url !== '/blob' || fault === 'refuse') return response.writeHead(403).end();

    const start = fault === 'ignore-range' ? 0 : Number(/\d+/.exec(request.headers.range ?? '0')![0]);
    hub.starts.push(start);
    const rest = content.subarray(start);
    response.writeHead(fault === 'ignore-range' ? 200 : 206);
    if (fault === 'stall' || fault === 'cut') {
      return response.write(rest.subarray(0, rest.length >> 1), () => fault === 'cut' && response.end());
    }
    if (fault === 'endless') return response.on('drain', () => response.write(content)).write(content);
    response.end(fault === 'corrupt' ? Buffer.from(rest).reverse() : rest);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const hub = {
    env: { HF_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
    fault: null as HubFault | null,
    /** The offset at which each download began. */
    starts: [] as number[],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return hub;
}
