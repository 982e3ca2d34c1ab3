import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ringside } from '../support/cli';
import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { tempFolder } from '../support/environment';
import { FAKE_KEY, type FakeProvider, startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';

let fake: FakeProvider;
test.beforeEach(async () => {
  fake = await startFakeProvider();
});
test.afterEach(() => fake.close());

const provider = (page, name) => page.getByRole('navigation', { name: 'Providers' }).getByRole('button', { name });

function filesHolding(folder, text) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  return files.map((file) => join(file.parentPath, file.name)).filter((path) => readFileSync(path).includes(text));
}

test('a pasted key lists and calls its provider, and is found nowhere else', async ({ launch }) => {
  const home = tempFolder();
  writeFileSync(join(home, 'keys.json'), '{"cut sho');
  fake.models = ['gpt-5.4-mini', 'gpt-5.4', 'o3-mini', 'whisper-1', 'house-model'];
  const { app, page, invoke, quit } = await launch({ home, env: fake.offlineEnv });
  await goTo(page, 'Models');
  await expect(provider(page, 'Ollama')).toContainText('4 models');
  await shot(page, 'models-in-app');
  await provider(page, 'OpenAI').click();
  await expect(page.getByRole('alert')).toContainText('The file of keys was damaged');
  await shot(page, 'models-no-key');

  fake.listingFault = 'unauthorized';
  await page.getByLabel('OpenAI key', { exact: true }).fill(` ${FAKE_KEY} `);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Incorrect API key provided: Bearer [key]');
  await shot(page, 'models-refused');

  fake.listingFault = null;
  await page.getByRole('button', { name: 'Ask OpenAI again' }).click();
  await expect(page.getByRole('row', { name: /^gpt-5.4-mini/ })).toContainText('$0.75 / $4.50');
  await expectAccessible(page);
  await shot(page, 'models-listed');

  fake.fail('unauthorized');
  const entries = [{ spec: 'openai:gpt-5.4-mini' }, { spec: 'bot:idle' }];
  await invoke('fight.start', {
    game: 'dojo',
    clock: 'paused',
    rounds: 1,
    roundSeconds: 5,
    superArt: 1,
    seed: 1,
    entries,
    speed: 1,
  });
  await expect.poll(async () => (await ringside(['matches', '--json'], { home })).stdout).toContain('[key]');
  await invoke('system.copyDiagnostics');

  const carriers = [...fake.requests, ...fake.otherRequests].filter(({ headers }) =>
    JSON.stringify(headers).includes(FAKE_KEY),
  );
  expect(new Set(carriers.map(({ provider }) => provider))).toEqual(new Set(['openai']));
  const seen = [
    await page.content(),
    await invoke('models.sources'),
    await invoke('system.welcome'),
    await app.evaluate(({ clipboard }) => clipboard.readText()),
  ];
  expect(JSON.stringify(seen)).not.toContain(FAKE_KEY);

  await page.getByRole('button', { name: 'Remove the OpenAI key' }).click();
  await expect(provider(page, 'OpenAI')).toContainText('No key');
  await quit();
  expect(filesHolding(home, FAKE_KEY)).toEqual([]);
  expect(filesHolding(home, '{"cut sho')).toEqual([expect.stringContaining('keys.damaged-')]);
});

test('the AWS profile and region are picked in the window, and a server is added by its address', async ({
  launch,
}) => {
  const config = join(tempFolder(), 'config');
  writeFileSync(config, '[profile work]\naws_access_key_id=AKIAWORK\naws_secret_access_key=secret-of-work\n');
  fake.models = ['amazon.nova-micro-v1:0', 'us.amazon.nova-lite-v1:0', 'us.meta.llama-vision-legacy'];
  const { app, page } = await launch({ env: { ...fake.offlineEnv, AWS_CONFIG_FILE: config } });
  await resize(app, 960, 640);
  await goTo(page, 'Models');
  await provider(page, 'Amazon Bedrock').click();
  await page.getByLabel('AWS profile').selectOption('work');
  await page.getByLabel('AWS region').fill('eu-west-1');
  await expect.poll(() => fake.otherRequests.at(-1)?.headers.authorization).toMatch(/AKIAWORK.*eu-west-1/);
  await expect(page.getByRole('rowheader')).toHaveText([/^amazon.nova-micro/, /^us.amazon.nova-lite/, /legacy$/]);
  await expectAccessible(page);
  await shot(page, 'models-bedrock-small');

  const host = new URL(fake.url).host;
  await page.getByRole('button', { name: 'Add a server' }).click();
  await page.getByLabel('Address').fill('my server');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not an http(s) URL');
  await page.getByLabel('Address').fill(host);
  await page.keyboard.press('Enter');
  await expect(provider(page, host)).toContainText('3 models');
  await page.getByRole('button', { name: 'Remove server' }).click();
  await expect(provider(page, host)).toBeHidden();
});

test('a named fighter is tested, kept, edited, and known to the command line', async ({ launch }) => {
  fake.reply = '- Fireball\n- <b>Moonwalk</b>\n- Sweep\n';
  const { app, page, home } = await launch({ env: fake.env });
  await resize(app, 960, 640);
  await goTo(page, 'Models');
  await page.getByRole('tab', { name: 'Roster' }).click();
  await shot(page, 'roster-empty');
  await page.getByRole('button', { name: 'New fighter' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Hothead');
  await pickFighter(page, 'Choose a model', 'anthropic:claude-haiku-4-5');
  await page.getByRole('radio', { name: 'Vision' }).click();
  await page.getByLabel('Temperature').fill('1.5');
  await page.getByRole('button', { name: 'Save fighter' }).click();
  await expect(page.getByRole('alert')).toContainText('at most 1');

  await page.getByLabel('Temperature').fill('0.9');
  await page.getByRole('button', { name: 'Test', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Test result' })).toContainText(/FireballSweep.*Moonwalk.*\$0\.00/);
  expect(fake.requests).toMatchObject([{ body: { temperature: 0.9 }, picture: expect.stringMatching(/^\/9j\//) }]);
  await expectAccessible(page);
  await shot(page, 'roster-test');
  await page.getByRole('button', { name: 'Save fighter' }).click();

  await page.getByRole('button', { name: 'Edit Hothead' }).click();
  await page.getByLabel('Token cap').fill('64');
  await page.getByRole('button', { name: 'Save fighter' }).click();
  await expect(page.getByRole('row', { name: /^Hothead/ })).toContainText('0.964');
  await shot(page, 'roster');
  await ringside(['test', 'hothead'], { home, env: fake.env });
  expect(fake.requests[1]).toMatchObject({ model: 'claude-haiku-4-5', maxTokens: 64 });

  await page.getByRole('button', { name: 'Remove Hothead' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByText('No named fighters yet')).toBeVisible();
});
