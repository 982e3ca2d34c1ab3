import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { serverUrl } from '../../src/main/models/endpoint';
import { DEFAULT_REPLY } from '../support/fake-provider';
import { useRig } from './rig';

const rig = useRig();
afterEach(() => vi.restoreAllMocks());

async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}

test('a pooled connection that the server had closed is replaced at once, but a later drop is a fault', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const { ask, faultOf } = rig.start();
  rig.fake.fail('hang-up');
  expect(await faultOf(rig.fake.spec())).toMatchObject({ fault: 'transient' });

  await ask(rig.fake.spec());
  rig.fake.fail('hang-up');
  expect(await ask(rig.fake.spec())).toMatchObject({ reply: DEFAULT_REPLY });

  rig.fake.reply = () => {
    now.mockReturnValue(1000);
    return { fault: 'hang-up' };
  };
  expect(await faultOf(rig.fake.spec())).toMatchObject({ fault: 'transient' });
  expect(rig.fake.requests).toHaveLength(5);
});

test('a web page at the address is named as the cause', async () => {
  const url = await serve((_, response) => response.setHeader('content-type', 'text/html').end('<h1>Welcome</h1>'));
  const notAnApi = { message: expect.stringContaining('not from an API'), remedy: expect.stringContaining('/v1') };
  expect(await rig.start().faultOf(`custom:model@${url}`)).toMatchObject({ fault: 'permanent', ...notAnApi });
  const { catalogue } = await rig.app({ settings: { customServers: [url] } });
  expect(await catalogue.list(url)).toMatchObject({ state: 'failed', problem: notAnApi });
});

test('an answer that never ends is cut off', async () => {
  const block = Buffer.alloc(1e6, 'x');
  const url = await serve((_, response) => response.on('drain', () => response.write(block)).write(block));
  const { catalogue } = await rig.app({ settings: { customServers: [url] } });
  expect(await catalogue.list(url)).toMatchObject({ problem: { message: expect.stringContaining('passed 64 MB') } });
});

test.each([
  ['localhost:8000', 'http://localhost:8000/v1'],
  [' 192.168.1.5:8000/v1/ ', 'http://192.168.1.5:8000/v1'],
  ['HTTP://Box.local:8000/v1/chat/completions', 'http://box.local:8000/v1'],
  ['api.example.com/openai/v1/models', 'https://api.example.com/openai/v1'],
  ['https://api.example.com/', 'https://api.example.com/v1'],
])('the server typed as %j is %s', (typed, url) => {
  expect(serverUrl(typed)).toBe(url);
});

test.each(['', 'my server', 'ftp://box/v1', 'https://me:hunter2@box/v1', 'https://box/v1?key=hunter2'])(
  'the server typed as %j is refused without being quoted',
  (typed) => {
    expect(() => serverUrl(typed)).toThrow(/^(?!.*hunter2).*URL/);
  },
);

test.each([
  [
    'openai',
    {
      type: 'error',
      sequence_number: 1,
      error: { type: 'insufficient_quota', code: 'insufficient_quota', message: 'No credit.', param: null },
    },
    'permanent',
  ],
  ['anthropic', { type: 'error', error: { type: 'rate_limit_error', message: 'Slow down.' } }, 'throttled'],
  ['openrouter', { error: { code: 429, message: 'Rate limited upstream.' } }, 'throttled'],
  ['groq', { error: { code: 'insufficient_quota', message: 'No credit.' } }, 'permanent'],
])("%s's error inside a stream that began well is read for its kind", async (provider, event, fault) => {
  const url = await serve((_, response) =>
    response.setHeader('content-type', 'text/event-stream').end(`data: ${JSON.stringify(event)}\n\n`),
  );
  const env = { ...rig.fake.env, [`${provider.toUpperCase()}_BASE_URL`]: url };
  expect(await rig.start({ env }).faultOf(`${provider}:model`)).toMatchObject({ fault });
});

test('a server that ignores the request to stream is told apart from a cut stream', async () => {
  const whole = { choices: [{ message: { content: '- Fireball' }, finish_reason: 'stop' }] };
  const url = await serve((_, response) =>
    response.setHeader('content-type', 'application/json').end(JSON.stringify(whole)),
  );
  expect(await rig.start().faultOf(`custom:model@${url}`)).toMatchObject({
    fault: 'permanent',
    message: expect.stringContaining('not a stream'),
  });
});

test.each([400, 200])("OpenRouter's error with status %i names the provider's own cause", async (status) => {
  const metadata = { raw: '{"message":"This model takes no pictures of cats"}', provider_name: 'Acme' };
  const body = JSON.stringify({ error: { code: 400, message: 'Provider returned error', metadata } });
  const url = await serve((_, response) => response.writeHead(status).end(status === 200 ? `data: ${body}\n\n` : body));
  const fault = await rig.start({ env: { ...rig.fake.env, OPENROUTER_BASE_URL: url } }).faultOf('openrouter:model');
  expect(fault.message).toContain('takes no pictures of cats');
});

test.each([
  [null, 'end'],
  ['length', 'length'],
])('a stream with the finish reason %j and a [DONE] that comes in pieces stops with %j', async (reason, stop) => {
  const event = JSON.stringify({ choices: [{ delta: { content: '- Fireball' }, finish_reason: reason }] });
  const url = await serve((_, response) =>
    response.write(`data: ${event}\n\ndata: [DO`, () => setTimeout(() => response.end('NE]'), 5)),
  );
  expect(await rig.start().ask(`custom:model@${url}`)).toMatchObject({ reply: '- Fireball', stop });
});

test('a server that closes its connection after every reply, unannounced, causes no fault', async () => {
  const event = JSON.stringify({ choices: [{ delta: { content: '- Fireball' }, finish_reason: 'stop' }] });
  const url = await serve(({ socket }, response) => response.end(`data: ${event}\n\n`, () => socket.destroySoon()));
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const { ask } = rig.start();
  for (let turn = 0; turn < 20; turn++) expect(await ask(`custom:model@${url}`)).toMatchObject({ stop: 'end' });
});
