import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createKeyVault } from '../../src/main/desktop/keys';
import { PROVIDERS } from '../../src/main/models/providers';
import { quickMatch, tempFolder } from '../support/app';
import { startFakeProvider } from '../support/fake-provider';
import { useRig } from './rig';

/** Stands in for the system's keyring, which a build machine lacks. */
const keyring = vi.hoisted(() => ({ backend: '', owner: 0 }));
vi.mock('electron', () => ({
  safeStorage: {
    isEncryptionAvailable: () => keyring.backend !== 'none',
    getSelectedStorageBackend: () => keyring.backend,
    encryptString: (text) => Buffer.from([keyring.owner, ...Buffer.from(text).map((byte) => ~byte)]),
    decryptString([owner, ...bytes]) {
      if (owner !== keyring.owner) throw new Error('Error while decrypting');
      return Buffer.from(bytes.map((byte) => ~byte)).toString();
    },
  },
}));

const KEY = 'sk-a-very-secret-key';
const rig = useRig();
const filesOf = (home) => readdirSync(home).map((name) => readFileSync(join(home, name), 'latin1'));

describe('the vault', () => {
  beforeEach(() => void Object.assign(keyring, { backend: 'gnome_libsecret', owner: 1 }));

  test('keeps a key across launches, encrypted and private, until it is removed', () => {
    const home = tempFolder();
    createKeyVault(home).set('openai', KEY);
    expect(createKeyVault(home).get('openai')).toBe(KEY);
    expect(filesOf(home).join()).not.toMatch(new RegExp(`${KEY}|${btoa(KEY).slice(0, 20)}`));
    if (process.platform !== 'win32') expect(statSync(join(home, 'keys.json')).mode & 0o777).toBe(0o600);
    createKeyVault(home).remove('openai');
    expect(createKeyVault(home).get('openai')).toBeUndefined();
  });

  test.each(process.platform === 'linux' ? ['none', 'basic_text'] : ['none'])(
    'with the keyring %s, writes nothing',
    (backend) => {
      keyring.backend = backend;
      const home = tempFolder();
      const vault = createKeyVault(home);
      vault.set('openai', KEY);
      expect([vault.get('openai'), vault.canPersist(), readdirSync(home)]).toEqual([KEY, false, []]);
    },
  );

  test.each(['', '{"openai": "AAA', '[1]', '{"openai": 3}'])('keeps the damaged file %j aside, and says so', (text) => {
    const home = tempFolder();
    writeFileSync(join(home, 'keys.json'), text);
    const vault = createKeyVault(home);
    vault.set('groq', KEY);
    expect(filesOf(home)).toEqual([text, expect.stringContaining('groq')]);
    expect(vault.problem()?.remedy).toContain('keys.damaged-');
  });

  test('leaves in place a key that it cannot decrypt', () => {
    const home = tempFolder();
    createKeyVault(home).set('openai', KEY);
    keyring.owner = 2;
    const elsewhere = createKeyVault(home);
    elsewhere.set('groq', 'another');
    expect([elsewhere.get('openai'), elsewhere.problem()?.message]).toEqual([
      undefined,
      expect.stringMatching(/decrypted/),
    ]);
    keyring.owner = 1;
    expect(createKeyVault(home).get('openai')).toBe(KEY);
  });
});

test("each provider's requests and listings carry its own key and no other", async () => {
  const keyed = PROVIDERS.filter(({ id }) => id !== 'custom');
  const variables = Object.fromEntries(keyed.map(({ id, keyVariables }) => [keyVariables[0], `secret-of-${id}`]));
  const env = { ...rig.fake.offlineEnv, ...variables };
  const { catalogue } = await rig.app({ env });
  for (const { id } of keyed) await catalogue.list(id);
  for (const { id } of PROVIDERS) await rig.start({ env }).ask(rig.fake.spec('model', id));

  for (const { provider, headers, body } of [...rig.fake.requests, ...rig.fake.otherRequests]) {
    const carried = JSON.stringify([headers, body]).match(/secret-of-\w+/g);
    expect(carried).toEqual(provider === 'custom' ? null : [`secret-of-${provider}`]);
  }
});

test('a stored key stays behind when its address changes, or redirects', async () => {
  const other = await startFakeProvider();
  onTestFinished(() => other.close());
  const keys = new Map([`groq ${rig.fake.url}/groq/v1`, `custom ${rig.fake.url}/v1`].map((id) => [id, KEY]));

  expect(await rig.start({ env: other.offlineEnv, keys }).faultOf('groq:model')).toMatchObject({
    message: 'There is no key for Groq.',
  });
  await rig.start({ keys }).ask(other.spec());
  rig.fake.listingFault = { status: 308, message: 'Moved', headers: { location: `${other.url}/groq/v1/models` } };
  const { problem } = await (await rig.app({ keys })).catalogue.list('groq');

  expect(problem?.remedy).toContain('redirect');
  expect(rig.fake.otherRequests[0].headers.authorization).toContain(KEY);
  expect(other.otherRequests).toEqual([]);
  expect(other.requests[0].headers.authorization).toBeUndefined();
});

test('a key that no header can carry is named as the cause, unquoted', async () => {
  const fault = await rig.start({ env: { ...rig.fake.env, GROQ_API_KEY: `${KEY}\u200b` } }).faultOf('groq:model');
  expect(fault).toMatchObject({ fault: 'permanent', remedy: expect.stringContaining('GROQ_API_KEY') });
  expect(fault.message).not.toContain(KEY);
});

test('a match that a refused key voids is stored and logged without it', async () => {
  const logged: string[] = [];
  const app = await rig.app({ env: { ...rig.fake.env, GROQ_API_KEY: KEY }, log: (line) => logged.push(line) });
  rig.fake.reply = { fault: 'unauthorized' };
  const record = await app.arena.start(quickMatch('groq:model', 'bot:idle')).done;
  await app.close();
  expect(record.reason).toContain('[key]');
  expect(JSON.stringify([record, logged, filesOf(app.home)])).not.toContain(KEY);
});

test('a gateway that sends its error as the reply does not get the key shown', async () => {
  rig.fake.reply = `This gateway does not know the key ${KEY} at all.`;
  const { reply } = await rig.start({ env: { CUSTOM_API_KEY: KEY } }).ask(rig.fake.spec());
  expect(reply).toBe('This gateway does not know the key [key] at all.');
});

test('nor does one that streams the key in pieces, and text that only starts like it is kept', async () => {
  const { ask } = rig.start({ env: { CUSTOM_API_KEY: 'sk-5f3a9c1e7b2d' } });
  rig.fake.reply = 'Bad: sk-5f3a9c1e7b2d\nsk-5 is no key, nor sk-';
  expect((await ask(rig.fake.spec())).reply).toBe('Bad: [key]\nsk-5 is no key, nor sk-');
});
