import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { FAKE_KEY, type FakeProvider, startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';
import { quickMatch } from '../support/quick-match';

let fake: FakeProvider;
test.beforeEach(async () => {
  fake = await startFakeProvider({ profile: 'fast' });
});
test.afterEach(() => fake.close());

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const picture = (page) => page.locator('.ring canvas').evaluate((canvas) => canvas.toDataURL());

async function chooseRules(page, seconds) {
  await page.getByRole('radio', { name: 'Paused' }).click();
  await page.getByRole('radio', { name: 'One' }).click();
  await page.getByLabel('Seconds').fill(String(seconds));
}

test('at first launch, the keyboard alone starts, pauses and stops a fight', async ({ launch }) => {
  const { app, page } = await launch();
  const pressEnterOn = (name) => page.getByRole('button', { name, exact: true }).press('Enter');
  await expectAccessible(page);
  await shot(page, 'lobby');
  await resize(app, 960, 640);
  await shot(page, 'lobby-smallest');

  await pressEnterOn('Start fight');
  await expect(
    page
      .getByRole('region', { name: /bot:rushdown/ })
      .getByRole('listitem')
      .first(),
  ).toBeVisible();
  const moving = await picture(page);
  await expect.poll(() => picture(page)).not.toBe(moving);
  await pressEnterOn('Pause');
  await expect(page.getByText('Paused', { exact: true })).toBeVisible();
  await pressEnterOn('Resume');
  await pressEnterOn('Stop');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Not rated');
  await pressEnterOn('Rematch');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('two models fight, their decisions show, and the result outlasts a restart', async ({ launch }) => {
  const talkative = { reasoning: 'They keep their distance.', text: '- Moonwalk\n- Fireball\n- Move Closer\n' };
  fake.reply = ({ provider }) => (provider === 'bedrock' ? talkative : "Sorry, I can't help with violence.");
  const [winner, loser] = [fake.spec('us.amazon.nova-micro-v1:0', 'bedrock'), fake.spec('gpt-5.4-mini', 'openai')];
  const { app, page, home, quit } = await launch({ env: fake.env });
  await pickFighter(page, 'Amber corner', winner);
  await pickFighter(page, 'Blue corner', loser);
  await chooseRules(page, 8);
  await press(page, 'Start fight');

  const [amber, blue] = [/^Amber corner/, /^Blue corner/].map((name) => page.getByRole('region', { name }));
  await expect(amber).toContainText('They keep their distance.');
  await expect(amber.getByRole('listitem').filter({ hasText: 'Fireball' }).getByLabel('Played').first()).toBeVisible();
  await expect(
    amber.getByRole('listitem').filter({ hasText: 'Moonwalk' }).getByLabel('No such move').first(),
  ).toBeVisible();
  await expect(amber).toContainText(/Reaction\d+ ms.*Cost\$0\.0/);
  await expect(blue).toContainText('Refused');
  await expect.poll(() => amber.getByRole('article').count()).toBeGreaterThan(2);
  await shot(page, 'fight');
  await expectAccessible(page);

  const result = page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText(`${winner} wins 1–0`, { timeout: 60_000 });
  await expect(result.getByRole('row', { name: winner })).toContainText(/1[67]\d\d new/);
  await shot(page, 'fight-result');
  await resize(app, 960, 640);
  await shot(page, 'fight-result-smallest');
  await expectAccessible(page);
  await quit();

  const again = await launch({ home, env: fake.env });
  await expect(again.page.getByRole('button', { name: /^Amber corner: .*nova-micro/ })).toBeVisible();
  await goTo(again.page, 'Leaderboard');
  await expect(again.page.getByRole('row', { name: winner }).first()).toContainText('1516');
});

test('a refused key ends in a remedy that does not quote it', async ({ launch }) => {
  fake.reply = { fault: 'unauthorized' };
  const { page } = await launch({ env: fake.env });
  await pickFighter(page, 'Amber corner', 'openai:gpt-5.4-mini');
  await press(page, 'Start fight');
  await expect(page.getByRole('alert')).toContainText(/OpenAI.*key/s);
  expect(await page.content()).not.toContain(FAKE_KEY);
  await shot(page, 'fight-failed');
  await press(page, 'Keys and limits');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

test('throttling pauses the game and says why', async ({ launch }) => {
  fake.reply = ({ index }) => (index === 2 ? { fault: { status: 429, retryAfterSeconds: 3 } } : '- Fireball\n');
  const { page } = await launch();
  await pickFighter(page, 'Amber corner', fake.spec());
  await chooseRules(page, 3);
  await press(page, 'Start fight');
  await expect(page.getByText('This does not count against it.')).toBeVisible();
  await shot(page, 'fight-throttled');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Rated');
});

test('HTML in a reply stays text, and the page can reach neither Node nor the network', async ({ launch }) => {
  const html = '<img src=x onerror="document.title=1"><b id="injected">hi</b>';
  fake.reply = `- ${html}\n- Block\n`;
  const { page, invoke } = await launch();
  await invoke('fight.start', quickMatch(fake.spec(), 'bot:idle', { speed: 1 }));
  await page.reload();
  await expect(page.getByText(html).first()).toBeVisible();
  await expect(page.locator('#injected, img[src=x]')).toHaveCount(0);

  const reach = await page.evaluate(
    async (url) => ({
      node: typeof require + typeof process,
      fetched: await fetch(`${url}/v1/models`, { mode: 'no-cors' }).then(Boolean, () => false),
    }),
    fake.url,
  );
  expect(reach).toEqual({ node: 'undefinedundefined', fetched: false });
  await expect(invoke('fight.setSpeed', { matchId: 'x', speed: 9 })).rejects.toThrow('speed');
  await expect(invoke('constructor')).rejects.toThrow('no request');
});
