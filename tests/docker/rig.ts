// The stand-in engine as an image on a loopback registry, for the private daemon of `npm run test:docker`.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import Docker from 'dockerode';
import { tempFolder } from '../support/environment';
import { ROM_ENV, serveHttp } from '../support/sf3-setup';
import { bundleStandIn } from '../support/stand-in';

const socketPath = process.env.RINGSIDE_TEST_DOCKER;
if (!socketPath) throw new Error('Run these tests with `npm run test:docker`, which starts their Docker daemon.');

export const docker = new Docker({ socketPath, host: undefined });

export async function containerIds() {
  return (await docker.listContainers({ all: true })).map(({ Id }) => Id);
}

/** Node, its libraries and the bundled stand-in are the whole file system. */
async function buildLayer() {
  const folder = tempFolder();
  await bundleStandIn('container', folder);
  const libraries = execFileSync('ldd', [process.execPath], { encoding: 'utf8' }).match(/\/\S+/g) ?? [];
  const fromRoot = [process.execPath, ...libraries].map((path) => path.slice(1));
  return execFileSync('tar', ['-ch', '-C', folder, 'stand-in.mjs', '-C', '/', ...fromRoot], { maxBuffer: 2 ** 30 });
}

/** `env` makes an app use that daemon and that image. No other tag exists. */
export async function startRegistry() {
  const documents = new Map<string, { mediaType: string; bytes: Buffer }>();
  function publish(kind: string, content: Buffer | object) {
    const bytes = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
    const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
    const mediaType = `application/vnd.oci.image.${kind}`;
    documents.set(digest, { mediaType, bytes });
    return { mediaType, digest, size: bytes.length };
  }
  const layer = publish('layer.v1.tar', await buildLayer());
  const config = publish('config.v1+json', {
    architecture: process.arch === 'x64' ? 'amd64' : process.arch,
    os: 'linux',
    config: { Entrypoint: [process.execPath, '/stand-in.mjs'] },
    rootfs: { type: 'layers', diff_ids: [layer.digest] },
  });
  const manifest = publish('manifest.v1+json', { schemaVersion: 2, config, layers: [layer] });
  documents.set('v1', documents.get(manifest.digest)!);

  const server = await serveHttp(({ url }, response) => {
    if (url === '/v2/') return response.end();
    const found = documents.get(url!.split('/').at(-1)!);
    if (!found) return response.writeHead(404).end('{"errors":[{"code":"MANIFEST_UNKNOWN","message":"no such tag"}]}');
    response.writeHead(200, { 'content-type': found.mediaType, 'content-length': found.bytes.length }).end(found.bytes);
  });
  const image = `${server.host}/stand-in:v1`;
  const env = { ...ROM_ENV, DOCKER_HOST: `unix://${socketPath}`, RINGSIDE_ENGINE_IMAGE: image };
  return { image, env, close: server.close };
}
