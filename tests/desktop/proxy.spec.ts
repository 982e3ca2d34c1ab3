import { CATALOGUE } from '../../src/shared/local-models';
import { expect, test } from '../support/desktop';
import { startFakeHub } from '../support/fake-hub';
import { addressesOf, startFakeProvider } from '../support/fake-provider';
import { startProxy } from '../support/proxy';

test.skip(process.platform !== 'linux', "Only Linux lets a test choose the system's certificates.");

test("the app trusts a proxy whose certificate is among the system's, and no other", async ({ launch }) => {
  const [proxy, fake, hub] = await Promise.all([startProxy(), startFakeProvider(), startFakeHub(Buffer.from('GGUF.'))]);
  const env = {
    ...addressesOf(proxy.behind(fake.url)).env,
    HF_ENDPOINT: proxy.behind(hub.env.HF_ENDPOINT),
    HTTPS_PROXY: proxy.url,
  };
  try {
    const wary = await launch({ env });
    expect((await wary.invoke('models.list', { id: 'openai' })).problem.remedy).toContain('add its certificate');

    const { invoke } = await launch({ env: { ...env, SSL_CERT_FILE: proxy.authority } });
    for (const id of ['openai', 'bedrock']) {
      expect((await invoke('models.list', { id })).models).not.toEqual([]);
      await invoke('models.test', { entry: { spec: `${id}:model` } });
    }
    expect(fake.requests.map(({ provider }) => provider)).toEqual(['openai', 'bedrock']);
    await invoke('local.download', { id: CATALOGUE[0].id });
    await expect.poll(() => hub.starts).toEqual([0]);
  } finally {
    for (const server of [proxy, fake, hub]) await server.close();
  }
});
