import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CATALOGUE } from '../../src/shared/local-models';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { startFakeHub } from '../support/fake-hub';
import { addressesOf, DEFAULT_REPLY } from '../support/fake-provider';
import { startProxy } from '../support/proxy';
import { useRig } from './rig';

const rig = useRig();
const proxy = await startProxy();
afterAll(proxy.close);
const trusting = { HTTPS_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: proxy.authority };
const providers = () => addressesOf(proxy.behind(rig.fake.url));

async function serve(answers: Record<string, object>) {
  const paths: string[] = [];
  const server = createServer(({ url }, response) => {
    const [path] = url.split('?');
    paths.push(path);
    response.end(JSON.stringify(answers[path]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: proxy.behind(`http://127.0.0.1:${(server.address() as AddressInfo).port}`), paths };
}

test('the command lists and asks models through a proxy that inspects TLS', async () => {
  const env = { ...providers().env, ...trusting };
  expect(await ringside(['test', 'anthropic:model'], { env })).toMatchObject({ status: 0 });
  const { stdout } = await ringside(['models', 'fast'], { env });
  expect(stdout).toMatch(/bedrock:.*fast/);
  expect(stdout).toContain('openai:fast');
});

test("AWS single sign-on renews its token and gets keys through it, in the portal's own region", async () => {
  const keys = { accessKeyId: 'ASIASSOSSOSSOSSOSSOS', secretAccessKey: 'secret-of-the-role', sessionToken: 'session' };
  const portal = await serve({
    '/token': { accessToken: 'renewed', expiresIn: 3600 },
    '/federation/credentials': { roleCredentials: { ...keys, expiration: Date.now() + 3_600_000 } },
  });
  const home = tempFolder();
  const cache = join(home, '.aws', 'sso', 'cache');
  mkdirSync(cache, { recursive: true });
  const token = { accessToken: 'old', expiresAt: new Date(0), clientId: 'id', clientSecret: 's', refreshToken: 'r' };
  writeFileSync(join(cache, `${createHash('sha1').update('company').digest('hex')}.json`), JSON.stringify(token));
  const profile = '[default]\nsso_session = company\nsso_account_id = 111122223333\nsso_role_name = Player\n';
  writeFileSync(
    join(home, 'config'),
    `${profile}[sso-session company]\nsso_region = eu-west-1\nsso_start_url = ${portal.url}\n`,
  );
  const aws = { AWS_CONFIG_FILE: join(home, 'config'), AWS_ENDPOINT_URL: portal.url, HOME: home };

  const env = { ...providers().offlineEnv, ...aws, ...trusting };
  expect(await ringside(['test', 'bedrock:model'], { env, home })).toMatchObject({ status: 0 });
  expect(portal.paths).toEqual(['/token', '/federation/credentials']);
  expect(rig.fake.requests[0].headers.authorization).toContain('ASIASSO');
});

test('a model download and the DIAMBRA login go through it', async () => {
  const hub = await startFakeHub(Buffer.from('GGUF and weights'));
  onTestFinished(hub.close);
  const login = await serve({ '/user': {} });
  const env = { ...trusting, HF_ENDPOINT: proxy.behind(hub.env.HF_ENDPOINT), DIAMBRA_API_URL: login.url };
  const home = tempFolder();
  writeFileSync(join(home, 'credentials'), 'a-token');

  expect(await ringside(['download', CATALOGUE[0].id], { env, home })).toMatchObject({ status: 0 });
  expect((await ringside(['doctor', '--game', 'sf3'], { env, home })).stdout).toContain('DIAMBRA accepts the token');
});

test.each([
  ['is not trusted', proxy.url, /add its certificate/],
  ['refuses the password', proxy.url.replace('me:', 'you:'), /HTTPS_PROXY/],
  ['is written without a scheme, and is not trusted', proxy.url.replace('http://', ''), /add its certificate/],
])('a proxy that %s is named in the remedy, and gets no key', async (_, HTTPS_PROXY, remedy) => {
  const fault = await rig.start({ env: { ...providers().env, HTTPS_PROXY } }).faultOf('openai:model');
  expect(fault).toMatchObject({ fault: 'permanent', remedy: expect.stringMatching(remedy) });
  expect(fault.message).not.toContain('hunter2');
  expect(rig.fake.requests).toEqual([]);
});

test('plain HTTP and the hosts in NO_PROXY go direct', async () => {
  const { env, spec } = providers();
  const { ask, faultOf } = rig.start({ env: { ...env, HTTPS_PROXY: proxy.url, NO_PROXY: 'localhost' } });
  expect(await ask(rig.fake.spec())).toMatchObject({ reply: DEFAULT_REPLY });
  expect((await faultOf(spec())).message).toMatch(/wrong version number|packet length/i);
});
