import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addressesOf } from './fake-provider';

const PASSED_ON = [
  'PATH',
  'DISPLAY',
  'XAUTHORITY',
  'WAYLAND_DISPLAY',
  'XDG_RUNTIME_DIR',
  'SystemRoot',
  'TEMP',
  'TMPDIR',
];

/** Vitest's workers are ended without an exit event, so its global set-up owns the root. */
let root = process.env.RINGSIDE_TEST_ROOT;

/** An empty folder that is removed when the tests end. */
export function tempFolder() {
  if (!root) {
    const own = mkdtempSync(join(tmpdir(), 'ringside-test-'));
    process.once('exit', () => rmSync(own, { recursive: true, force: true }));
    root = own;
  }
  return mkdtempSync(join(root, 'home-'));
}

let nobodyHome: Promise<string> | undefined;

/** A server of our own that hangs up on everyone, as a provider that is not there would. */
async function startNobodyHome() {
  const server = createServer().on('connection', (socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Variables with no key in them, in which every default address and file is the test's own. */
export async function testEnv(home: string): Promise<Record<string, string>> {
  nobodyHome ??= startNobodyHome();
  const url = await nobodyHome;
  return {
    ...Object.fromEntries(PASSED_ON.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []))),
    ...addressesOf(url).offlineEnv,
    HF_ENDPOINT: url,
    DIAMBRA_API_URL: url,
    RINGSIDE_HOME: home,
    DOCKER_HOST: `unix://${join(home, 'no-docker.sock')}`,
    RINGSIDE_DIAMBRA_CREDENTIALS: join(home, 'credentials'),
    DIAMBRAROMSPATH: join(home, 'roms'),
    DIAMBRA_ENVS: '',
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${join(home, 'no-bus')}`,
  };
}
