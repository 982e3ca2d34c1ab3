import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { awsProfiles } from '../../src/main/models/aws/account';
import { tempFolder } from '../support/app';
import { useRig } from './rig';

const rig = useRig();
const SPEC = 'bedrock:us.amazon.nova-micro-v1:0';
const CONFIG = `
[default]
region = eu-west-3
[profile work]
region = ap-south-1
aws_access_key_id = AKIAWORKWORKWORKWORK
aws_secret_access_key = secret-of-the-work-profile
[profile portal]
sso_session = company
sso_account_id = 111122223333
sso_role_name = Player
[sso-session company]
sso_region = us-east-1
sso_start_url = https://example.invalid/start
`;

afterEach(() => vi.unstubAllEnvs());

/** The SDK reads some variables for itself, so the process gets them too. */
function awsEnv(variables = {}) {
  const home = tempFolder();
  writeFileSync(join(home, 'config'), CONFIG);
  const env = { ...rig.fake.offlineEnv, HOME: home, AWS_CONFIG_FILE: join(home, 'config'), ...variables };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value as string);
  return env;
}

async function serve(answer) {
  const requests: { url?: string; headers }[] = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push({ url, headers });
    response.end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

async function authorizationWith(options) {
  await rig.start(options).ask(SPEC);
  return rig.fake.requests.at(-1)!.headers.authorization;
}

const ACCESS_KEYS = { AWS_ACCESS_KEY_ID: 'AKIAENVENVENVENVENVE', AWS_SECRET_ACCESS_KEY: 'secret-of-the-variables' };

test('access keys in variables sign the request, for the region of the default profile', async () => {
  const env = awsEnv({ ...ACCESS_KEYS, AWS_SESSION_TOKEN: 'session-token' });
  expect(await authorizationWith({ env })).toMatch(/Credential=AKIAENV\w+\/\d+\/eu-west-3\/bedrock\//);
  expect(rig.fake.requests[0].headers['x-amz-security-token']).toBe('session-token');
});

test('a named profile brings its keys and its region, unless a region is given', async () => {
  expect(await authorizationWith({ env: awsEnv({ AWS_PROFILE: 'work' }) })).toMatch(/AKIAWORK.*\/ap-south-1\//);
  const env = awsEnv({ AWS_PROFILE: 'work', AWS_REGION: 'us-west-2' });
  expect(await authorizationWith({ env })).toMatch(/AKIAWORK.*\/us-west-2\//);
});

test('the profile and region picked in the app come before every variable', async () => {
  const env = awsEnv({ ...ACCESS_KEYS, AWS_BEARER_TOKEN_BEDROCK: 'from-a-variable', AWS_REGION: 'us-west-2' });
  const settings = { awsProfile: 'work', awsRegion: 'ca-central-1' };
  expect(await authorizationWith({ env, settings })).toMatch(/AKIAWORK.*\/ca-central-1\//);
});

test('a Bedrock API key comes before access keys', async () => {
  const env = awsEnv({ ...ACCESS_KEYS, AWS_BEARER_TOKEN_BEDROCK: 'from-a-variable' });
  expect(await authorizationWith({ env })).toBe('Bearer from-a-variable');
  const keys = new Map([[`bedrock ${rig.fake.url}/bedrock`, 'from-the-app']]);
  expect(await authorizationWith({ env, keys })).toBe('Bearer from-the-app');
});

function signInToPortal(home, expiresAt) {
  const folder = join(home, '.aws', 'sso', 'cache');
  mkdirSync(folder, { recursive: true });
  const file = `${createHash('sha1').update('company').digest('hex')}.json`;
  writeFileSync(join(folder, file), JSON.stringify({ accessToken: 'portal-token', expiresAt }));
}

test('a single sign-on profile trades its token for keys once, and an expired one says how to sign in', async () => {
  const tomorrow = Date.now() + 86_400_000;
  const keys = { accessKeyId: 'ASIASSOSSOSSOSSOSSOS', secretAccessKey: 'secret-of-the-role', sessionToken: 'session' };
  const portal = await serve({ roleCredentials: { ...keys, expiration: tomorrow } });
  const env = awsEnv({ AWS_PROFILE: 'portal', AWS_ENDPOINT_URL_SSO: portal.url });
  const { ask, faultOf, models } = rig.start({ env });

  signInToPortal(env.HOME, new Date(0));
  expect(await faultOf(SPEC)).toMatchObject({ fault: 'permanent', remedy: expect.stringContaining('aws sso login') });

  signInToPortal(env.HOME, new Date(tomorrow));
  await ask(SPEC);
  await ask(SPEC);
  expect(rig.fake.requests[1].headers.authorization).toContain('ASIASSO');
  expect(portal.requests).toMatchObject([{ headers: { 'x-amz-sso_bearer_token': 'portal-token' } }]);
  expect(models.redact('secret-of-the-role')).toBe('[key]');
});

test('with no credentials, nothing is asked of instance metadata unless the user has turned that on', async () => {
  const metadata = await serve({});
  const { AWS_EC2_METADATA_DISABLED: _, ...env } = awsEnv({ AWS_EC2_METADATA_SERVICE_ENDPOINT: metadata.url });
  const fault = await rig.start({ env }).faultOf(SPEC);
  expect(fault).toMatchObject({ fault: 'permanent', message: 'There are no AWS credentials.' });
  expect(metadata.requests).toEqual([]);

  await rig.start({ env, settings: { awsInstanceMetadata: true } }).faultOf(SPEC);
  expect(metadata.requests[0].url).toBe('/latest/api/token');
});

test.each([
  [{ awsProfile: 'missing' }, /missing/],
  [{ awsProfile: 'work', awsRegion: 'example.invalid/' }, /not an AWS region/],
])('%o fails at once, and sends nothing', async (settings, message) => {
  const fault = await rig.start({ env: awsEnv(), settings }).faultOf(SPEC);
  expect(fault).toMatchObject({ fault: 'permanent', message: expect.stringMatching(message) });
  expect(rig.fake.connections).toBe(0);
});

test('the profiles on offer leave out the other sections of the file', async () => {
  expect(await awsProfiles(awsEnv())).toEqual(['default', 'work', 'portal']);
});
